// Serves the built demo, and the club's API beside the puzzle page.

import { readFile, stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename, extname, join } from 'node:path';
import { Club } from './club.js';
import { Refusal } from './referee.js';

export const PAGE = '/examples/daily/';
const API = `${PAGE}api/`;
const MAX_RESULT_KB = 50;
const MAX_DATA_KB = 2000;
const TYPES = { '.css': 'text/css', '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml' };

async function readObject(request, maxKb) {
  const chunks = [];
  let size = 0;
  // What is over the limit is read and dropped, since a browser that is cut off never sees the refusal.
  for await (const chunk of request) if ((size += chunk.length) <= maxKb * 1000) chunks.push(chunk);
  if (size > maxKb * 1000) throw new Refusal(`The request is larger than the limit of ${maxKb} kB.`, 413);
  try {
    return JSON.parse(Buffer.concat(chunks).toString()) ?? {};
  } catch {
    throw new Refusal('The request is not JSON.');
  }
}

async function answer(club, request, path) {
  const [kind, key] = path.split('/');
  const call = `${request.method} ${kind}`;
  if (call === 'GET boards') return club.board(Number(key));
  if (call === 'POST results') return club.enter(await readObject(request, MAX_RESULT_KB));
  if (kind === 'readers' && !/^[a-z\d]{8,32}$/.test(key ?? ''))
    throw new Refusal('A code has 8 to 32 letters and digits.');
  if (call === 'GET readers') return club.dataOf(key);
  if (call === 'PUT readers') return club.keep(key, await readObject(request, MAX_DATA_KB));
  throw new Refusal('There is no such call.', 404);
}

/** `path` comes from a parsed URL, which has no `..` left in it. */
async function sendFile(response, site, { pathname: path, search }) {
  const file = join(site, path.replace(/\/$/, '/index.html'));
  const body = await readFile(file).catch(() => null);
  if (!body && (await stat(file).catch(() => null))?.isDirectory())
    return response.writeHead(301, { location: `./${basename(path)}/${search}` }).end();
  if (!body) throw new Refusal('There is no such file.', 404);
  response.writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'application/octet-stream' }).end(body);
}

const sendJson = (response, status, value) =>
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));

/** `site` is the folder that `npm run build:site` writes. */
export function createPuzzleServer(site) {
  const club = new Club();
  return createServer(async (request, response) => {
    try {
      if (!request.url.startsWith('/')) throw new Refusal('There is no such file.', 404);
      const url = new URL(`http://localhost${request.url}`);
      const { pathname } = url;
      if (pathname.startsWith(API)) sendJson(response, 200, await answer(club, request, pathname.slice(API.length)));
      else await sendFile(response, site, url);
    } catch (error) {
      if (error instanceof Refusal) return sendJson(response, error.status, { error: error.message });
      console.error(error);
      sendJson(response, 500, { error: 'The server failed.' });
    }
  });
}
