import { knownSettings, SETTING_VALUES, type Settings } from '../game/settings.js';
import { readInteger, readObject, type Fields } from './record.js';

type Name = keyof Settings;

export const SETTING_NAMES = Object.keys(SETTING_VALUES) as Name[];

/** The settings that the player has chosen, and when each was last changed or reset. */
export type DatedSettings = {
  settings: Partial<Settings>;
  changedAt: Partial<Record<Name, number>>;
};

export const NO_SETTINGS: DatedSettings = { settings: {}, changedAt: {} };

/** The first release wrote no dates. */
export function readSettings(fields: Fields): DatedSettings {
  const dates = fields.changedAt === undefined ? {} : readObject(fields, 'changedAt');
  const dated = SETTING_NAMES.filter((name) => name in dates).map((name) => [name, readInteger(dates, name)]);
  return { settings: knownSettings(readObject(fields, 'settings')), changedAt: Object.fromEntries(dated) };
}

/** Each setting is as it was last changed. A tie goes by the value, so that the order of merging makes no difference. */
export function mergeSettings(a: DatedSettings, b: DatedSettings): DatedSettings {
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
