// What a feature is made of: its part of `update`, and services that do what a pure function cannot.

import { sameFields } from '../game/same-fields.js';
import type { State } from './state.js';

type AnyAction = { type: string };

/** For each of a feature's actions, the state that follows it. */
export type Updates<Action extends AnyAction> = {
  [Type in Action['type']]: (state: State, action: Action & { type: Type }) => State;
};

/** How a service answers. */
export type Send<Action> = (action: Action) => void;

/** Is told of every change of state. It reads the state, and can change it only by sending an action. */
export type Service = (state: State, action: AnyAction, before: State) => void;

/** A service that does something once for each of certain actions. */
export function onAction<Action extends AnyAction>(handlers: {
  [Type in Action['type']]?: (action: Action & { type: Type }, state: State, before: State) => unknown;
}): Service {
  return (state, action, before) => handlers[action.type as Action['type']]?.(action as never, state, before);
}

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

/** Calls back after a delay, unless `signal` aborts first. */
export function after(delayMs: number, signal: AbortSignal, callback: () => void): void {
  const timer = setTimeout(callback, delayMs);
  signal.addEventListener('abort', () => clearTimeout(timer));
}

/** Calls back as soon as the running code has returned, unless `signal` aborts first. */
export function soon(signal: AbortSignal, callback: () => void): void {
  queueMicrotask(() => signal.aborted || callback());
}
