// Teaches the network where to search: a finished search knows the best score beneath each node that it went on from.

import { allocate } from '../../../assembly/hints/arena';
import { Outlook } from '../../../assembly/hints/network/shape';
import { randomBelow } from '../../../assembly/hints/random';
import { indexOf, nodeAt, nodeCount } from '../../../assembly/hints/search/tree';
import { addSample } from './samples';

const MAX_GAIN: f32 = 3;

export function addGainSamples(count: i32): void {
  const bestBeneath = allocate(nodeCount * sizeof<f32>());
  const parents = allocate(nodeCount * sizeof<i32>());
  let parentCount = 0;
  for (let index = 0; index < nodeCount; index++) store<f32>(bestBeneath + index * sizeof<f32>(), -Infinity);
  // Children come after their parents, so one pass from the end carries each score all the way up.
  for (let index = nodeCount - 1; index > 0; index--) {
    const node = nodeAt(index);
    const beneath = load<f32>(bestBeneath + index * sizeof<f32>());
    if (beneath > -Infinity) store<i32>(parents + parentCount++ * sizeof<i32>(), index);
    const above = bestBeneath + indexOf(node.parent!) * sizeof<f32>();
    store<f32>(above, max(load<f32>(above), max(beneath, node.score)));
  }
  for (; count > 0 && parentCount > 0; count--) {
    const index = load<i32>(parents + randomBelow(parentCount) * sizeof<i32>());
    const node = nodeAt(index);
    const gain = load<f32>(bestBeneath + index * sizeof<f32>()) - node.score;
    addSample(node.turn ? Outlook.GainAfterTurn : Outlook.GainBeforeTurn, node.table).target = min(
      max(gain, 0),
      MAX_GAIN,
    );
  }
}
