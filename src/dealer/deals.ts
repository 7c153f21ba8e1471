import type { GameChoices } from '../game/intent.js';
import { MAX_DEAL, opening } from '../rules/opening.js';
import type { Dealer } from './dealer.js';

/** A deal that takes the solver longer than this is passed over: another is quicker to check. */
const CHECK_POSITIONS = 20_000;
/** Far more than it takes. Only a broken engine gets this far. */
const MAX_TRIES = 500;

export const randomDeal = (): number => 1 + Math.floor(Math.random() * MAX_DEAL);

const keyOf = ({ suits, difficulty, relaxed, faceUp }: GameChoices): string =>
  [suits, difficulty, relaxed, faceUp].join();

/** Draws random deals that are checked to be winnable, and keeps one in hand so that New is instant. */
export class Deals {
  private spare?: { key: string; deal: number };

  constructor(private readonly dealer: Dealer) {}

  /** Undefined if the engine cannot check one. */
  async draw(choices: GameChoices, signal: AbortSignal): Promise<number | undefined> {
    const { spare } = this;
    if (spare?.key !== keyOf(choices)) return this.search(choices, signal);
    this.spare = undefined;
    return spare.deal;
  }

  async prepare(signal: AbortSignal): Promise<void> {
    const choices = this.dealer.settings;
    if (choices.difficulty === 'any' || this.spare?.key === keyOf(choices)) return;
    const deal = await this.search(choices, signal);
    if (deal) this.spare = { key: keyOf(choices), deal };
  }

  private search({ suits, relaxed, faceUp }: GameChoices, signal: AbortSignal): Promise<number | undefined> {
    return this.dealer.engine.ask(signal, async (engine) => {
      const options = { relaxed, maxPositions: CHECK_POSITIONS, shorten: false, signal };
      for (let tries = 0; tries < MAX_TRIES; tries++) {
        const deal = randomDeal();
        if ((await engine.solve(opening({ suits, deal, faceUp }), options)).status === 'solved') return deal;
      }
      return undefined;
    });
  }
}
