// A static web server on loopback, for tests of whole sites.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
};

/** Serves `folder` under the path `base`. */
export async function serve(folder, base = '/') {
  const madeFiles = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site.url);
    site.requests.push(pathname);
    if (site.down || (site.gate && !(await site.gate(pathname)))) return request.socket.destroy();
    const file = pathname.replace(/\/$/, '/index.html').slice(base.length);
    const made = madeFiles.get(file);
    const body = made?.body ?? (await readFile(join(folder, file)).catch(() => null));
    if (!body || !pathname.startsWith(base)) return response.writeHead(404).end();
    response
      .writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'text/plain', ...site.headers, ...made?.headers })
      .end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const site = {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    /** The path of every request so far. */
    requests: [],
    /** Sent with every file. */
    headers: {},
    /** While this is set, every connection is dropped. */
    down: false,
    /** If set, a request waits for `gate(path)`, and is dropped if that gives false. */
    gate: null,
    /** Serves a file that is not on the disk, and returns its address. */
    file(name, body, headers = {}) {
      madeFiles.set(name, { body, headers });
      return site.url + name;
    },
    /** Serves a page with this markup in its body, and returns its address. */
    page(markup, headers = {}) {
      const head = '<meta name="viewport" content="width=device-width, initial-scale=1"><title>A site</title>';
      return site.file(`page-${madeFiles.size}.html`, `<!doctype html><html lang="en">${head}<body>${markup}`, headers);
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return site;
}
