import type { ReactiveController } from 'lit';
import type { Dispatch, HostElement } from './scene.js';

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;

/**
 * Code that the first cards do not need. In the ES module it is a file of its own, which may be slow or fail to come.
 * A failure is reported once, and the module is asked for again, at longer intervals, for as long as a render wants it.
 */
export class LazyModule<Module> implements ReactiveController {
  /** A try has failed, and none has succeeded since. */
  failed = false;
  private module?: Module;
  private loading?: Promise<void>;
  private missed = false;
  private retryMs = FIRST_RETRY_MS;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    protected readonly host: HostElement,
    private readonly dispatch: Dispatch,
    private readonly importModule: () => Promise<Module>,
  ) {
    host.addController(this);
  }

  /** If the module was wanted and is on its way, a promise that resolves when it has come or failed. */
  get awaited(): Promise<void> | undefined {
    return this.missed && !this.failed ? this.loading : undefined;
  }

  /** The module, if it is here. If not, it is sent for, and the host renders again when it has come or failed. */
  get(): Module | undefined {
    this.missed = !this.module;
    if (!this.timer) this.load();
    return this.module;
  }

  /** Sends for the module now, unless it is here or on its way. */
  load(): void {
    if (this.module || this.loading) return;
    this.stopWaiting();
    this.loading = this.importModule()
      .then(this.onLoad, this.onError)
      .then(() => {
        this.loading = undefined;
        if (this.missed) this.host.requestUpdate();
      });
  }

  hostUpdate(): void {
    this.missed = false;
  }

  hostDisconnected(): void {
    this.stopWaiting();
  }

  private stopWaiting(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private readonly onLoad = (module: Module): void => {
    this.module = module;
    this.failed = false;
  };

  private readonly onError = (error: Error): void => {
    if (!this.failed) this.dispatch({ type: 'load-failed', cause: error.message });
    this.failed = true;
    this.timer = setTimeout(() => {
      this.stopWaiting();
      if (this.missed && this.host.isConnected) this.load();
    }, this.retryMs);
    this.retryMs = Math.min(2 * this.retryMs, LAST_RETRY_MS);
  };
}
