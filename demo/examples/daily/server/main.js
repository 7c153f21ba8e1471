// `npm run start:puzzle`

import { fileURLToPath } from 'node:url';
import { createPuzzleServer, PAGE } from './server.js';

const site = fileURLToPath(new URL('../../../../build/site', import.meta.url));
const server = createPuzzleServer(site).listen(process.env.PORT ?? 4174, 'localhost', () =>
  console.log(`The puzzle page is at http://localhost:${server.address().port}${PAGE}`),
);
