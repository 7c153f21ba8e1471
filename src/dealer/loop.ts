import { atTime } from './play/clock.js';
import type { DealerEvent } from './core/event-types.js';
import { eventsOf } from './events.js';
import type { Service } from './core/feature.js';
import { INITIAL_STATE, type State } from './core/state.js';
import type { Surroundings } from './core/surroundings.js';
import { update, type Action } from './update.js';

/** Whether an action may have changed what is drawn. Most of the bookkeeping that follows each move does not. */
function mayShow(action: Action, before: State, after: State): boolean {
  if (before.hidden !== after.hidden) return true;
  if (action.type === 'stuck-checked') return action.stuck;
  if (action.type === 'data-changed') return after.dialogOpen;
  return !['cards-settled', 'hints-found', 'announce-data', 'written-elsewhere'].includes(action.type);
}

/**
 * Holds the state. An action gives the next state, the services are told, and any actions that they send at once follow.
 * Only then do the events go out. A listener therefore always finds a complete change, and may call back in.
 */
export class Loop {
  private current: State = INITIAL_STATE;
  private readonly services = new Set<Service>();
  private readonly actions: Action[] = [];
  private readonly events: DealerEvent[] = [];
  private updating = false;
  private emitting = false;

  constructor(private readonly outside: Pick<Surroundings, 'now' | 'isHidden' | 'emit' | 'redraw'>) {}

  /** With the game's time up to this moment. */
  get state(): State {
    return atTime(this.current, this.outside.now());
  }

  add(...services: Service[]): void {
    for (const service of services) this.services.add(service);
  }

  readonly send = (action: Action): void => {
    this.actions.push(action);
    if (this.updating) return;
    this.updating = true;
    try {
      while (this.actions.length > 0) this.apply(this.actions.shift()!);
    } finally {
      this.updating = false;
    }
    this.emitEvents();
  };

  /** Resolves to the first answer of `outcomeOf` that is not undefined. It sees each new state before any listener does. */
  next<Outcome>(outcomeOf: (state: State) => Outcome | undefined): Promise<Outcome> {
    return new Promise((resolve) => {
      const watch: Service = (state) => {
        const outcome = outcomeOf(state);
        if (outcome === undefined) return;
        this.services.delete(watch);
        resolve(outcome);
      };
      this.add(watch);
    });
  }

  private apply(action: Action): void {
    const before = this.current;
    const state = (this.current = update(before, action, { now: this.outside.now(), hidden: this.outside.isHidden() }));
    this.events.push(...eventsOf(before, state, action));
    for (const service of this.services) service(state, action, before);
    if (mayShow(action, before, state)) this.outside.redraw();
  }

  /** Before the first game nobody may be listening yet, so the events wait for it. */
  private emitEvents(): void {
    if (this.emitting || !this.current.game) return;
    this.emitting = true;
    try {
      while (this.events.length > 0) this.outside.emit(this.events.shift()!);
    } finally {
      this.emitting = false;
    }
  }
}
