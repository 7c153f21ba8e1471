import type { InnerEngine } from '../../engine/types.js';
import { SpiderError } from '../../rules/errors.js';

export type EngineFault = 'failed' | 'not-loaded' | 'unavailable';

/** The engine as services use it: started at first need, let go when idle, and never a source of exceptions. */
export class EngineLink {
  private engine: Promise<InnerEngine | null> | null = null;
  /** It cannot run on this page, and is not tried again. */
  private unavailable = false;

  constructor(
    private readonly load: () => Promise<InnerEngine>,
    private readonly onError: (fault: EngineFault, error: Error) => void,
  ) {}

  /** The engine's answer. Undefined if it fails, and at once when `signal` aborts. */
  ask<Answer>(signal: AbortSignal, question: (engine: InnerEngine) => Promise<Answer>): Promise<Answer | undefined> {
    if (signal.aborted) return Promise.resolve(undefined);
    const starting = (this.engine ??= this.start());
    return new Promise((resolve) => {
      const giveUp = (): void => resolve(undefined);
      signal.addEventListener('abort', giveUp);
      starting
        .then((engine) => (engine && !signal.aborted ? question(engine) : undefined))
        .then(resolve, (error) => {
          if (!signal.aborted && starting === this.engine) this.onError('failed', error);
          giveUp();
        })
        .finally(() => signal.removeEventListener('abort', giveUp));
    });
  }

  /** Passes the engine's answer on, unless it fails or is no longer wanted. */
  async search<Answer>(
    signal: AbortSignal,
    question: (engine: InnerEngine) => Promise<Answer>,
    onAnswer: (answer: Answer) => void,
  ): Promise<void> {
    const answer = await this.ask(signal, question);
    if (answer !== undefined && !signal.aborted) onAnswer(answer);
  }

  release(): void {
    if (this.unavailable) return;
    this.engine?.then((engine) => engine?.dispose());
    this.engine = null;
  }

  private async start(): Promise<InnerEngine | null> {
    try {
      return await this.load();
    } catch (error) {
      // The engine's own errors say why it cannot run. Any other is the browser's, for a file that did not arrive.
      this.unavailable = error instanceof SpiderError;
      if (!this.unavailable) this.engine = null;
      this.onError(this.unavailable ? 'unavailable' : 'not-loaded', error as Error);
      return null;
    }
  }
}
