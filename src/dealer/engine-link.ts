import type { Engine } from '../engine/types.js';

/** The engine as the dealer uses it: started at first need, let go when idle, and never a source of exceptions. */
export class EngineLink {
  /** It could not start, and is not tried again. */
  failed = false;
  private engine: Promise<Engine | null> | null = null;

  constructor(
    private readonly load: () => Promise<Engine>,
    private readonly onError: (code: string, error: Error) => void,
  ) {}

  /** The engine's answer. Undefined if it fails, and at once when `signal` aborts. */
  ask<Answer>(signal: AbortSignal, question: (engine: Engine) => Promise<Answer>): Promise<Answer | undefined> {
    if (signal.aborted || this.failed) return Promise.resolve(undefined);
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

  release(): void {
    this.engine?.then((engine) => engine?.dispose());
    this.engine = null;
  }

  private async start(): Promise<Engine | null> {
    try {
      return await this.load();
    } catch (error) {
      if (!this.failed) this.onError('engine-unavailable', error as Error);
      this.failed = true;
      return null;
    }
  }
}
