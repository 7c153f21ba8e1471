// The player's settings. The library holds them, and the state has a copy.

import type { Settings } from '../../game/settings.js';
import type { Library } from '../../storage/library.js';
import { SETTING_NAMES } from '../../storage/settings.js';
import { onAction, type Send, type Service, type Updates } from '../feature.js';
import { settingsInForce } from '../state.js';
import type { PageAction } from './page.js';
import type { StartAction } from './start.js';

export type SettingsAction =
  /** A setting that is undefined goes back to its default. */
  | { type: 'change-settings'; changes: Partial<Settings> }
  | { type: 'reset-settings' }
  /** The library's settings may have changed. */
  | { type: 'read-settings' }
  | { type: 'settings-read'; settings: Partial<Settings> };

export const settingsUpdates: Partial<Updates<SettingsAction>> = {
  'settings-read': (state, { settings }) => ({
    ...state,
    chosenSettings: settings,
    settings: settingsInForce(settings, state.options),
  }),
};

export function settingsServices(library: () => Library, send: Send<SettingsAction>): Service[] {
  const read = (): void => send({ type: 'settings-read', settings: library().settings.chosen });
  const change = (changes: Partial<Settings>): void => {
    library().settings.change(changes);
    read();
  };
  // Nothing is read before the first game is asked for: until then the page may still turn storage off.
  return [
    onAction<SettingsAction | StartAction | PageAction>({
      'change-settings': ({ changes }) => change(changes),
      'reset-settings': () => change(Object.fromEntries(SETTING_NAMES.map((name) => [name, undefined]))),
      'read-settings': read,
      start: read,
      configure: (_, { game }) => game && read(),
    }),
  ];
}
