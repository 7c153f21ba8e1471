// Random deals that are checked to be winnable, and graded.

import type { Engine } from '../../engine/types.js';
import type { GameChoices } from '../../game/intent.js';
import { MAX_DEAL, opening } from '../../rules/opening.js';
import type { EngineLink } from '../core/engine-link.js';
import { gameTask, type Service, type Updates } from '../core/feature.js';
import { canSearch, type State } from '../core/state.js';
import { isAnalysed } from '../coach/checks.js';

/** A deal that takes the solver longer than this is passed over: another is quicker to check. */
const CHECK_POSITIONS = 20_000;
/** Far more deals than it takes to find one, so that a broken engine cannot be asked for ever. */
const MAX_TRIES = 500;
/** Enough for a player who turns down a few deals in a row. */
const SPARES = 4;

export type DealAction = { type: 'expect-game'; choices: GameChoices };

export const dealUpdates: Updates<DealAction, State> = {
  'expect-game': (state, { choices }) => ({ ...state, expectedGame: choices }),
};

const keyOf = ({ suits, difficulty, relaxed, faceUp }: GameChoices): string =>
  [suits, difficulty, relaxed, faceUp].join();

/** Draws deals, and keeps some in hand so that New is instant. */
export class DealSupply {
  /** By kind of game. A deal of another grade than was sought is kept too. */
  private readonly spares = new Map<string, number[]>();

  constructor(
    private readonly engine: EngineLink,
    private readonly random: () => number,
  ) {}

  any(): number {
    return 1 + Math.floor(this.random() * MAX_DEAL);
  }

  /** Undefined if the engine cannot check one. */
  async draw(choices: GameChoices, signal: AbortSignal): Promise<number | undefined> {
    await this.stock(choices, signal, 1);
    return signal.aborted ? undefined : this.sparesFor(choices).shift();
  }

  async stock(choices: GameChoices, signal: AbortSignal, count = SPARES): Promise<void> {
    const lacking = (): boolean => choices.difficulty !== 'any' && this.sparesFor(choices).length < count;
    if (!lacking()) return;
    await this.engine.ask(signal, async (engine) => {
      for (let tries = 0; tries < MAX_TRIES && lacking(); tries++) await this.tryDeal(engine, choices, signal);
    });
  }

  private sparesFor(choices: GameChoices): number[] {
    const key = keyOf(choices);
    if (!this.spares.has(key)) this.spares.set(key, []);
    return this.spares.get(key)!;
  }

  private async tryDeal(engine: Engine, choices: GameChoices, signal: AbortSignal): Promise<void> {
    const { suits, relaxed, faceUp } = choices;
    const deal = this.any();
    const options = { relaxed, maxPositions: CHECK_POSITIONS, shorten: false, signal };
    if ((await engine.solve(opening({ suits, deal, faceUp }), options)).status !== 'solved') return;
    // Grades are measured on the standard game, whatever the variant.
    const { difficulty } =
      choices.difficulty === 'winnable' ? choices : await engine.grade(opening({ suits, deal }), { signal });
    this.sparesFor({ ...choices, difficulty }).push(deal);
  }
}

export function dealServices(supply: DealSupply): Service[] {
  const stockUp = gameTask(
    (state) => {
      const isChoosing = state.dialogOpen && canSearch(state);
      if (!isChoosing && !isAnalysed(state)) return null;
      const { suits, difficulty, relaxed, faceUp } = state.settings;
      return { expected: state.expectedGame, suits, difficulty, relaxed, faceUp };
    },
    async ({ expected, ...usual }, signal) => {
      if (expected) await supply.stock(expected, signal);
      await supply.stock(usual, signal);
    },
  );
  return [stockUp];
}
