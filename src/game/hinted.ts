// Which positions of a game have had a hint, and so how many hints it has had.

import { accuracyOf } from '../plans/accuracy.js';
import { visibleKey } from '../plans/plan.js';
import type { Decision } from '../plans/types.js';
import { play } from '../rules/moves.js';
import type { Move, Position } from '../rules/position.js';
import type { Game } from './game.js';
import { hash } from './hash.js';

/** A game stores hundreds of these, so they are short. Two of its positions are most unlikely to share one. */
const hintKey = (position: Position): string => hash(visibleKey(position)).slice(-6);

/** Marks help with a position that the game had already left, which had no part in the decision there. */
const LATER = '~';

export const isHinted = ({ hinted, position: present }: Game, position = present): boolean =>
  ['', LATER].some((mark) => hinted.includes(mark + hintKey(position)));

/** Counts a hint that is about to be shown, once for a position and all those that its plan passes through. */
export function withHint(game: Game, plan: Move[], position = game.position): Game {
  const course = [position];
  for (const move of plan.slice(0, -1)) course.push(play(course.at(-1)!, move, game.facts.rules));
  const asked = isHinted(game, position) ? [] : [hintKey(position)];
  const hinted = course.map((each) => (position === game.position ? '' : LATER) + hintKey(each));
  return game.withHelpOf({ ...game, hinted, asked, hintCount: game.hintCount + asked.length });
}

/** The decisions that the player made alone: no hint was shown in them, nor did a hint's plan pass through them. */
export const ownDecisions = ({ hinted, positions }: Game, decisions: Decision[]): Decision[] =>
  decisions.filter(({ from, to }) => !positions.slice(from, to).some((each) => hinted.includes(hintKey(each))));

/** Fewer say little about the player. */
export const FEWEST_DECISIONS = 5;

/** Null if hints have left too few of the decisions to the player. */
export function ownAccuracy(game: Game, decisions: Decision[]): number | null {
  const own = ownDecisions(game, decisions);
  return own.length >= Math.min(FEWEST_DECISIONS, decisions.length) ? accuracyOf(own) : null;
}
