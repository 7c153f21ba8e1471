import type { ReactiveController } from 'lit';
import type { TableModel } from '../../game/model.js';
import { formatTime } from '../../languages/phrases/table.js';
import { find, type HostElement } from '../common/scene.js';

const SECOND = 1000;

/** Keeps the `.clock` text counting between renders. It has a timer only while a running clock is on show. */
export class Clock implements ReactiveController {
  private model?: TableModel;
  private readAt = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: HostElement) {
    host.addController(this);
  }

  follow(model: TableModel): void {
    if (model.state !== this.model?.state) this.readAt = performance.now();
    this.model = model;
  }

  hostUpdated(): void {
    clearTimeout(this.timer);
    const face = find(this.host, '.clock');
    if (!face || !this.model) return;
    const running = this.model.clockRunning && this.host.isConnected;
    const elapsed = this.model.state.elapsedMs + (running ? performance.now() - this.readAt : 0);
    const text = formatTime(elapsed);
    if (face.textContent !== text) face.textContent = text;
    if (running) this.timer = setTimeout(() => this.hostUpdated(), SECOND - (elapsed % SECOND));
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
  }
}
