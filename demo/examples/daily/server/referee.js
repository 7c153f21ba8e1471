// Decides whether a claimed result may go on the board.

import { replay } from 'spider-solitaire/engine';
import { FREE_HINTS, SUITS } from '../rules.js';

const MAX_NAME_LENGTH = 24;
/** Some letters and signs draw nothing, such as the Hangul filler and the blank of Braille. */
const VISIBLE = /(?![\p{Default_Ignorable_Code_Point}\u2800\u{1d159}])[\p{L}\p{N}\p{P}\p{S}]/u;
const HOUR_MS = 3_600_000;

/** A request that is turned down. Its message is for the reader. */
export class Refusal extends Error {
  constructor(message, status = 400) {
    super(message);
    this.status = status;
  }
}

/** A daily deal's number is the reader's own date, and clocks run from 12 hours behind UTC to 14 ahead. */
function isToday(deal) {
  const dealAt = (hours) =>
    Number(new Date(Date.now() + hours * HOUR_MS).toISOString().slice(0, 10).replaceAll('-', ''));
  return [-12, 0, 14].map(dealAt).includes(deal);
}

function replayed(save) {
  try {
    return replay(save);
  } catch (error) {
    throw new Refusal(`The saved game is unsound: ${error.message}`);
  }
}

/** The entry for the board. Its figure comes from playing the moves, never from the reader. */
export function checkResult({ name, save }) {
  if (typeof name !== 'string' || !VISIBLE.test(name) || name.length > MAX_NAME_LENGTH)
    throw new Refusal(`A name has 1 to ${MAX_NAME_LENGTH} characters, and must not be blank.`);
  const { game, won, moveCount, hintCount, assisted } = replayed(save);
  if (!isToday(game.deal)) throw new Refusal('That is not today’s deal.');
  if (game.suits !== SUITS || game.rules.relaxed || game.rules.faceUp)
    throw new Refusal('That game was played by other rules.');
  if (!won) throw new Refusal('That game is not won.');
  // These two are the reader's word, so they stop only the honest.
  if (assisted) throw new Refusal('That game had help that peeked at hidden cards.');
  if (hintCount > FREE_HINTS) throw new Refusal(`That game took more than ${FREE_HINTS} hints.`);
  return { deal: game.deal, id: game.id, name: name.trim(), moveCount };
}
