import type { InnerEngine } from '../engine/types.js';

/** The engine as services use it: started at first need, let go when idle, and never a source of exceptions. */
export class EngineLink {
  private engine: Promise<InnerEngine | null> | null = null;
  /** It could not start, and is not tried again. */
  private unavailable = false;

  constructor(
    private readonly load: () => Promise<InnerEngine>,
    private readonly onError: (code: 'engine-failed' | 'engine-unavailable', error: Error) => void,
  ) {}

  /** The engine's answer. Undefined if it fails, and at once when `signal` aborts. */
  ask<Answer>(signal: AbortSignal, question: (engine: InnerEngine) => Promise<Answer>): Promise<Answer | undefined> {
    if (signal.aborted || this.unavailable) return Promise.resolve(undefined);
    const starting = (this.engine ??= this.start());
    return new Promise((resolve) => {
      const giveUp = (): void => resolve(undefined);
      signal.addEventListener('abort', giveUp);
      starting
        .then((engine) => (engine && !signal.aborted ? question(engine) : undefined))
        .then(resolve, (error) => {
          if (!signal.aborted && starting === this.engine) this.onError('engine-failed', error);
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
    this.engine?.then((engine) => engine?.dispose());
    this.engine = null;
  }

  private async start(): Promise<InnerEngine | null> {
    try {
      return await this.load();
    } catch (error) {
      if (!this.unavailable) this.onError('engine-unavailable', error as Error);
      this.unavailable = true;
      return null;
    }
  }
}
