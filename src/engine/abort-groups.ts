/**
 * Listens for aborts on behalf of many calls, with one listener on each signal. A listener for each call would make
 * adding one slower the more there are, and Node warns of a leak at the eleventh.
 */
export class AbortGroups<Call> {
  private readonly groups = new Map<AbortSignal, { calls: Set<Call>; listener: () => void }>();

  constructor(private readonly onAbort: (call: Call, reason: unknown) => void) {}

  add(call: Call, signal: AbortSignal): void {
    const group = this.groups.get(signal);
    if (group) return void group.calls.add(call);
    const calls = new Set([call]);
    const listener = (): void => calls.forEach((each) => this.onAbort(each, signal.reason));
    this.groups.set(signal, { calls, listener });
    signal.addEventListener('abort', listener);
  }

  delete(call: Call, signal: AbortSignal): void {
    const group = this.groups.get(signal);
    if (!group?.calls.delete(call) || group.calls.size > 0) return;
    this.groups.delete(signal);
    signal.removeEventListener('abort', group.listener);
  }
}
