import { DEFAULT_SETTINGS, knownSettings, type Settings } from '../game/settings.js';
import { readInteger, readObject, writeRecord, type Fields } from './record.js';
import type { Store } from './store.js';

type SettingName = keyof Settings;

export const SETTING_NAMES = Object.keys(DEFAULT_SETTINGS) as SettingName[];

/** The settings that the player has chosen, and when each was last changed or reset. */
export type DatedSettings = {
  settings: Partial<Settings>;
  changedAt: Partial<Record<SettingName, number>>;
};

const NO_SETTINGS: DatedSettings = { settings: {}, changedAt: {} };

/** The first release wrote no dates. */
export function readSettings(fields: Fields): DatedSettings {
  const dates = fields.changedAt === undefined ? {} : readObject(fields, 'changedAt');
  const dated = SETTING_NAMES.filter((name) => name in dates).map((name) => [name, readInteger(dates, name)]);
  return { settings: knownSettings(readObject(fields, 'settings')), changedAt: Object.fromEntries(dated) };
}

/** Each setting is as it was last changed. A tie goes by the value, so that the order of merging makes no difference. */
function mergeSettings(a: DatedSettings, b: DatedSettings): DatedSettings {
  const merged: DatedSettings = { settings: {}, changedAt: {} };
  for (const name of SETTING_NAMES) {
    const lead = (a.changedAt[name] ?? 0) - (b.changedAt[name] ?? 0);
    const winsTie = String(a.settings[name] ?? '') > String(b.settings[name] ?? '');
    const { settings, changedAt } = lead > 0 || (lead === 0 && winsTie) ? a : b;
    if (name in settings) Object.assign(merged.settings, { [name]: settings[name] });
    if (changedAt[name]) merged.changedAt[name] = changedAt[name];
  }
  return merged;
}

/** The record is version 1's, so that its script and this one agree. That script passes over the dates. */
export class StoredSettings {
  constructor(
    private readonly store: Store,
    private readonly now: () => number,
    private readonly onChange: () => void,
  ) {}

  get chosen(): Partial<Settings> {
    return this.dated.settings;
  }

  get dated(): DatedSettings {
    return this.store.read('settings', 'settings', readSettings) ?? NO_SETTINGS;
  }

  /** Sets the settings that are named in `changes`. One that is undefined goes back to its default. */
  change(changes: Partial<Settings>): void {
    const { settings, changedAt } = this.dated;
    const names = SETTING_NAMES.filter((name) => name in changes && changes[name] !== settings[name]);
    if (names.length === 0) return;
    // Another device's clock may be ahead of this one's.
    const at = Math.max(this.now(), ...names.map((name) => (changedAt[name] ?? 0) + 1));
    this.merge({ settings: changes, changedAt: Object.fromEntries(names.map((name) => [name, at])) });
    this.onChange();
  }

  merge(other: DatedSettings): void {
    const text = writeRecord('settings', mergeSettings(this.dated, other));
    if (text !== writeRecord('settings', this.dated)) this.store.set('settings', text);
  }
}
