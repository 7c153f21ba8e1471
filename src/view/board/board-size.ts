import type { ReactiveController } from 'lit';
import { fromScreen, type Point } from '../../input/geometry.js';
import { find, type HostElement } from '../common/scene.js';

/** Measures the board, and how much of it a message covers. */
export class BoardSize implements ReactiveController {
  /** Both are 0 until the board has been displayed. */
  width = 0;
  height = 0;
  covered = 0;
  private observer?: ResizeObserver;

  constructor(
    private readonly host: HostElement,
    private readonly onMeasure: (isDisplayed: boolean) => void,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    if (this.observer || !this.host.isConnected) return;
    // The observer has to be of the host's own window, which changes if it moves to another document.
    this.observer = new (this.host.ownerDocument.defaultView ?? window).ResizeObserver(() => this.measure());
    for (const selector of ['.felt', '.dock']) this.observer.observe(find(this.host, selector)!);
    this.measure();
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
    this.observer = undefined;
  }

  /** Where a pointer is in the board's own pixels. The page may have scaled or turned the board. */
  pointOf({ clientX: x, clientY: y }: PointerEvent): Point {
    const corners = [...find(this.host, '.corners')!.children].map((corner) => corner.getBoundingClientRect());
    return fromScreen({ x, y }, corners, this.width, this.height);
  }

  private measure(): void {
    // In print the board keeps its size and CSS scales it, because a browser does not wait for a new layout.
    if (this.width && this.host.ownerDocument.defaultView?.matchMedia('print').matches) return;
    const { offsetWidth: width, offsetHeight: height } = find(this.host, '.felt')!;
    const isDisplayed = width > 0 && height > 0;
    this.onMeasure(isDisplayed);
    if (!isDisplayed) return;
    const covered = find(this.host, '.dock')!.offsetHeight;
    if (width !== this.width || height !== this.height || covered !== this.covered) this.host.requestUpdate();
    Object.assign(this, { width, height, covered });
  }
}
