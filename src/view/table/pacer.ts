import type { ReactiveController } from 'lit';
import type { Happening } from '../../game/model.js';
import type { HostElement } from '../common/scene.js';

/** About as long as a card is in the air. */
const BEAT_MS = 240;

const INPUTS = ['pointerdown', 'pointerup', 'click', 'keydown'];

const movesCards = ({ type }: Happening): boolean => type === 'move' || type === 'undo' || type === 'redo';

/**
 * Moves that come faster than cards fly, from Finish, the page or a held key, are drawn together once a beat. Their
 * flights then start and end in the same frames, and between those the compositor works alone.
 */
export class Pacer implements EventListenerObject, ReactiveController {
  private nextBeat = 0;
  private endWait?: () => void;

  constructor(host: HostElement) {
    host.addController(this);
    // As they capture, so that a render comes before the table's own listeners hear of them.
    for (const type of INPUTS) host.addEventListener(type, this, { capture: true, passive: true });
  }

  /** Called before each render, with what has happened since the last. If it should wait, a promise of when it is due. */
  wait(undrawn: Happening[]): Promise<void> | undefined {
    if (undrawn.length === 0 || !undrawn.every(movesCards)) return undefined;
    const delay = Math.max(0, this.nextBeat - performance.now());
    this.nextBeat = performance.now() + delay + BEAT_MS;
    if (delay === 0) return undefined;
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.endWait!(), delay);
      this.endWait = () => {
        clearTimeout(timer);
        this.endWait = undefined;
        resolve();
      };
    });
  }

  /** Draws what is waiting, and the next move too, at once. */
  hurry(): void {
    this.nextBeat = 0;
    this.endWait?.();
  }

  hostDisconnected(): void {
    this.hurry();
  }

  /** The player acts on the table as it really is, and never waits to see what they have done. */
  handleEvent(event: Event): void {
    if (!(event as KeyboardEvent).repeat) this.hurry();
  }
}
