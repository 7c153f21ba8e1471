// What makes a pasted link to the site unfold: Open Graph tags on every page, and oEmbed.

import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { fromRoot } from './bundle.js';

const SITE_NAME = 'Spider solitaire';
const DESCRIPTION = 'Spider solitaire with winnable deals, hints and a solver.';
const FRAME = 'frame.html';
const FRAME_SIZE = { width: 800, height: 600 };
const PREVIEW_PICTURE = 'preview.png';

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

/** The site's address, as a folder. */
function readSiteUrl(address: string): URL {
  if (!/^https?:\/\/[^?#]+$/i.test(address) || !URL.canParse(address))
    throw new Error(`SITE_URL must be the address of the site's folder, with https://, not "${address}"`);
  return new URL(address.replace(/\/?$/, '/'));
}

function oEmbed(site: URL): string {
  const { width, height } = FRAME_SIZE;
  const frame = escaped(new URL(FRAME, site).href);
  const html = `<iframe src="${frame}" title="${SITE_NAME}" width="${width}" height="${height}" frameborder="0" allow="fullscreen; clipboard-write"></iframe>`;
  const provider = { provider_name: SITE_NAME, provider_url: site.href };
  return JSON.stringify({ version: '1.0', type: 'rich', title: SITE_NAME, ...provider, html, width, height });
}

/** The title and the description are the page's own, and are HTML already. */
function tagsFor(html: string, fileName: string, site?: URL): string[] {
  const title = html
    .match(/<title>(.*?)<\/title>/s)![1]
    .trim()
    .replaceAll('"', '&quot;');
  const description = html.match(/<meta\s+name="description"\s+content="(.*?)"/s)?.[1] ?? DESCRIPTION;
  const property = (name: string, content: string): string => `<meta property="og:${name}" content="${content}" />`;
  const tags = Object.entries({ type: 'website', site_name: SITE_NAME, title, description }).map((entry) =>
    property(...entry),
  );
  if (!site) return tags;

  const address = (path: string): string => escaped(new URL(path, site).href);
  tags.push(property('image', address(PREVIEW_PICTURE)), '<meta name="twitter:card" content="summary_large_image" />');
  // The frame's options are in its query, which a fixed answer would drop, and so unfold as another game.
  if (fileName === FRAME) return tags;
  const page = new URL(fileName.replace(/index\.html$/, ''), site).href;
  const answer = address(`oembed.json?${new URLSearchParams({ url: page, format: 'json' })}`);
  const discovery = `<link rel="alternate" type="application/json+oembed" href="${answer}" title="${title}" />`;
  return [...tags, property('url', escaped(page)), discovery];
}

/** Tags every page that the build writes. What needs an absolute address is left out unless `siteUrl` is given. */
export function linkPreviews(siteUrl?: string): Plugin {
  const site = siteUrl ? readSiteUrl(siteUrl) : undefined;
  return {
    name: 'link-previews',
    // Vite writes the pages late.
    enforce: 'post',
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.html')) continue;
        const html = Buffer.from(file.source).toString();
        file.source = html.replace('</title>', (end) => [end, ...tagsFor(html, file.fileName, site)].join('\n    '));
      }
      if (!site) return;
      this.emitFile({ type: 'asset', fileName: 'oembed.json', source: oEmbed(site) });
      this.emitFile({
        type: 'asset',
        fileName: PREVIEW_PICTURE,
        source: readFileSync(fromRoot('docs/screenshot.png')),
      });
    },
  };
}
