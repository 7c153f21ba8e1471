import type { Engine } from '../engine/types.js';
import type { GameChoices } from '../game/intent.js';
import { MAX_DEAL, opening } from '../rules/opening.js';
import type { Dealer } from './dealer.js';

/** A deal that takes the solver longer than this is passed over: another is quicker to check. */
const CHECK_POSITIONS = 20_000;
/** Far more than it takes. Only a broken engine gets this far. */
const MAX_TRIES = 500;
/** Enough for a player who turns down a few deals in a row. */
const SPARES = 4;

export const randomDeal = (): number => 1 + Math.floor(Math.random() * MAX_DEAL);

const keyOf = ({ suits, difficulty, relaxed, faceUp }: GameChoices): string =>
  [suits, difficulty, relaxed, faceUp].join();

/** Draws random deals that are checked to be winnable, and keeps some in hand so that New is instant. */
export class Deals {
  /** By kind of game. A deal of another grade than was sought is kept too. */
  readonly spares = new Map<string, number[]>();
  /** The kind of game that is likely to be asked for next, where that is not what the settings say. */
  private expected?: GameChoices;

  constructor(private readonly dealer: Dealer) {}

  /** Undefined if the engine cannot check one. */
  async draw(choices: GameChoices, signal: AbortSignal): Promise<number | undefined> {
    await this.stock((this.expected = choices), 1, signal);
    return signal.aborted ? undefined : this.sparesFor(choices).shift();
  }

  /** Finds the next deals ahead of time. */
  async prepare(choices = this.expected): Promise<void> {
    const { signal, settings } = this.dealer;
    this.expected = choices;
    if (choices) await this.stock(choices, SPARES, signal);
    await this.stock(settings, SPARES, signal);
  }

  private sparesFor(choices: GameChoices): number[] {
    const key = keyOf(choices);
    if (!this.spares.has(key)) this.spares.set(key, []);
    return this.spares.get(key)!;
  }

  private async stock(choices: GameChoices, count: number, signal: AbortSignal): Promise<void> {
    const lacking = (): boolean => choices.difficulty !== 'any' && this.sparesFor(choices).length < count;
    if (!lacking()) return;
    await this.dealer.engine.ask(signal, async (engine) => {
      for (let tries = 0; tries < MAX_TRIES && lacking(); tries++) await this.tryDeal(engine, choices, signal);
    });
  }

  private async tryDeal(engine: Engine, choices: GameChoices, signal: AbortSignal): Promise<void> {
    const { suits, relaxed, faceUp } = choices;
    const deal = randomDeal();
    const options = { relaxed, maxPositions: CHECK_POSITIONS, shorten: false, signal };
    if ((await engine.solve(opening({ suits, deal, faceUp }), options)).status !== 'solved') return;
    // Grades are measured on the standard game, whatever the variant.
    const { difficulty } =
      choices.difficulty === 'winnable' ? choices : await engine.grade(opening({ suits, deal }), { signal });
    this.sparesFor({ ...choices, difficulty }).push(deal);
  }
}
