// Gives every game on the page its lessons and puzzles.

import { nothing } from 'lit';
import { addAddOn } from '../add-on/parts.js';

addAddOn('learn', {
  dialog:
    () =>
    ({ words }) => ({ title: words.say('help'), body: nothing }),
});
