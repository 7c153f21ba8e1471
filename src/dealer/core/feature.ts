// What a feature is made of: its part of `update`, and services that do what a pure function cannot.

import { sameFields } from '../../game/same-fields.js';
import type { Ready, State } from './state.js';

type AnyAction = { type: string };

/** For each of a feature's actions, the state that follows it. None may be left out. */
export type Updates<Action extends AnyAction, Given = Ready, Next = Given> = {
  [Type in Action['type']]: (state: Given, action: Action & { type: Type }) => Next;
};

/** Makes updates of one part of the state into updates of a larger part. */
export function lift<Action extends AnyAction, Part, NextPart, Whole>(
  updates: Updates<Action, Part, NextPart>,
  apply: (whole: Whole, update: (part: Part) => NextPart) => Whole,
): Updates<Action, Whole> {
  const lifted = Object.entries<(part: Part, action: never) => NextPart>(updates).map(([type, update]) => [
    type,
    (whole: Whole, action: never) => apply(whole, (part) => update(part, action)),
  ]);
  return Object.fromEntries(lifted);
}

/** These actions are passed over while a game is loading. */
export const whenReady = <Action extends AnyAction>(updates: Updates<Action, Ready, State>): Updates<Action, State> =>
  lift(updates, (state: State, update) => (state.isReady ? update(state) : state));

/** How a service answers. */
export type Send<Action> = (action: Action) => void;

/** Is told of every change of state. It reads the state, and can change it only by sending an action. */
export type Service = (state: State, action: AnyAction, before: State) => void;

type Handlers<Action extends AnyAction> = {
  [Type in Action['type']]: (action: Action & { type: Type }, state: State, before: State) => unknown;
};

/** A service that does something once for each of certain actions. */
export function onAction<Action extends AnyAction>(handlers: Partial<Handlers<Action>>): Service {
  return (state, action, before) => handlers[action.type as Action['type']]?.(action as never, state, before);
}

/** A service that carries out a feature's commands: actions that have no update. None may be left out. */
export const onCommand = <Action extends AnyAction>(handlers: Handlers<Action>): Service => onAction(handlers);

/** Not an Error, whose stack trace would be costly: taking one here makes the browser parse the whole script again. */
const NOT_WANTED = 'The work is no longer wanted';

/**
 * A service that works for as long as the state calls for it. `inputOf` says what is to be worked on, or null. When any
 * field of that changes, `signal` aborts and the work starts anew. This is the only way in which work is cancelled.
 */
export function task<Input extends object>(
  inputOf: (state: State) => Input | null,
  work: (input: Input, signal: AbortSignal) => unknown,
): Service {
  let input: Input | null = null;
  let running: AbortController | null = null;
  return (state) => {
    const next = inputOf(state);
    if (input && next ? sameFields(input, next) : input === next) return;
    running?.abort(NOT_WANTED);
    input = next;
    running = next && new AbortController();
    if (next) work(next, running!.signal);
  };
}

/** A task that has nothing to do while a game is loading. */
export const gameTask = <Input extends object>(
  inputOf: (state: Ready) => Input | null,
  work: (input: Input, signal: AbortSignal) => unknown,
): Service => task((state) => (state.isReady ? inputOf(state) : null), work);

/** Calls back after a delay, unless `signal` aborts first. */
export function after(delayMs: number, signal: AbortSignal, callback: () => void): void {
  const timer = setTimeout(callback, delayMs);
  signal.addEventListener('abort', () => clearTimeout(timer));
}

/** Calls back as soon as the running code has returned, unless `signal` aborts first. */
export function soon(signal: AbortSignal, callback: () => void): void {
  queueMicrotask(() => signal.aborted || callback());
}
