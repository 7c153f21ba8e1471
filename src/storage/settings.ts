import { DEFAULT_SETTINGS, knownSettings, type Settings } from '../game/settings.js';
import { readCounts, readObject, readRecord, writeRecord, type Fields } from './record.js';
import type { Stamps } from './revision.js';
import type { Store } from './store.js';

export const SETTING_NAMES = Object.keys(DEFAULT_SETTINGS) as (keyof Settings)[];

/** The settings that the player has chosen, in any release, and the stamp of each one's last change or reset. */
export type DatedSettings = { settings: Fields; changedAt: Record<string, number> };

const NO_SETTINGS: DatedSettings = { settings: {}, changedAt: {} };

/** The first release wrote no dates. */
export const readSettings = (fields: Fields): DatedSettings => ({
  settings: readObject(fields, 'settings'),
  changedAt: fields.changedAt === undefined ? {} : readCounts(fields, 'changedAt'),
});

/** Each setting is as it was last changed. A tie goes by the value, so that the order of merging makes no difference. */
function mergeSettings(...sides: DatedSettings[]): DatedSettings {
  const changes = sides.flatMap(({ settings, changedAt }) => {
    const [values, stamps] = [new Map(Object.entries(settings)), new Map(Object.entries(changedAt))];
    return [...values.keys(), ...stamps.keys()].map((name) => ({
      name,
      value: values.get(name),
      at: stamps.get(name),
    }));
  });
  const textOf = ({ name, value }: (typeof changes)[number]): string => `${name} ${JSON.stringify(value) ?? ''}`;
  changes.sort((a, b) => (a.at ?? 0) - (b.at ?? 0) || (textOf(a) < textOf(b) ? -1 : 1));
  const latest = [...new Map(changes.map((change) => [change.name, change])).values()];
  latest.sort((a, b) => (a.name < b.name ? -1 : 1));
  return {
    settings: Object.fromEntries(latest.map(({ name, value }) => [name, value])),
    changedAt: Object.fromEntries(latest.flatMap(({ name, at }) => (at ? [[name, at]] : []))),
  };
}

/** The light peeks, which makes a game assisted, so only the player at this device may switch it. */
export function withoutLight({ settings, changedAt }: DatedSettings): DatedSettings {
  const others = <Value>(all: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(all).filter(([name]) => name !== 'winLight'));
  return { settings: others(settings), changedAt: others(changedAt) };
}

export class StoredSettings {
  constructor(
    private readonly store: Store,
    private readonly stamps: Stamps,
  ) {}

  get chosen(): Partial<Settings> {
    return knownSettings(this.dated.settings);
  }

  get dated(): DatedSettings {
    return this.store.read('settings', (text) => readSettings(readRecord('settings', text))) ?? NO_SETTINGS;
  }

  /** Sets the settings that are named in `changes`. One that is undefined goes back to its default. */
  change(changes: Fields): void {
    const { settings, changedAt } = this.dated;
    const changed = Object.entries(changes).filter(([name, value]) => value !== settings[name]);
    Object.values(changedAt).forEach((stamp) => this.stamps.note(stamp));
    const at = this.stamps.next();
    this.merge({
      settings: Object.fromEntries(changed),
      changedAt: Object.fromEntries(changed.map(([name]) => [name, at])),
    });
  }

  merge(other: DatedSettings): void {
    const text = writeRecord('settings', mergeSettings(this.dated, other));
    if (text !== writeRecord('settings', mergeSettings(this.dated))) this.store.set('settings', text);
  }
}
