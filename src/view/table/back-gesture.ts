import type { ReactiveController } from 'lit';
import type { HostElement } from '../common/scene.js';

/** Safari has no CloseWatcher, and no Back button for one to watch. */
type WatchingWindow = Window & { CloseWatcher?: new () => EventTarget & { destroy(): void } };

/** While there is something to close, a phone's Back closes it, as it would a dialog, and does not leave the page. */
export class BackGesture implements ReactiveController {
  private watcher?: { destroy(): void };

  constructor(
    private readonly host: HostElement,
    private readonly canClose: () => boolean,
    private readonly close: () => void,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    if (!this.host.isConnected || !this.canClose()) return this.hostDisconnected();
    const { CloseWatcher } = (this.host.ownerDocument.defaultView ?? {}) as WatchingWindow;
    if (this.watcher || !CloseWatcher) return;
    const watcher = (this.watcher = new CloseWatcher());
    watcher.addEventListener('close', () => {
      this.watcher = undefined;
      this.close();
    });
  }

  hostDisconnected(): void {
    this.watcher?.destroy();
    this.watcher = undefined;
  }
}
