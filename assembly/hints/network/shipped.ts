// The two networks in weights/.

import { PACKED_JUDGE, PACKED_SEARCH } from '../../../build/hint-weights';
import { JUDGE_WEIGHTS, SEARCH_WEIGHTS } from './evaluate';
import { unpack } from './unpack';

let isUnpacked = false;

export function unpackWeights(): void {
  if (isUnpacked) return;
  isUnpacked = true;
  unpack(PACKED_SEARCH, SEARCH_WEIGHTS);
  unpack(PACKED_JUDGE, JUDGE_WEIGHTS);
}
