// The player's settings. The library holds them, and the state has a copy.

import type { Settings } from '../../game/settings.js';
import type { Library } from '../../storage/library.js';
import { SETTING_NAMES } from '../../storage/settings.js';
import { onAction, onCommand, type Send, type Service, type Updates } from '../core/feature.js';
import { settingsInForce, type State } from '../core/state.js';
import type { PageAction } from '../start/page.js';
import type { StartAction } from '../start/start.js';

export type SettingsCommand =
  /** A setting that is undefined goes back to its default. */
  | { type: 'change-settings'; changes: Partial<Settings> }
  | { type: 'reset-settings' }
  /** The library's settings may have changed. */
  | { type: 'read-settings' };

export type SettingsAction = { type: 'settings-read'; settings: Partial<Settings> };

export const settingsUpdates: Updates<SettingsAction, State> = {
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
    onCommand<SettingsCommand>({
      'change-settings': ({ changes }) => change(changes),
      'reset-settings': () => change(Object.fromEntries(SETTING_NAMES.map((name) => [name, undefined]))),
      'read-settings': read,
    }),
    onAction<StartAction | PageAction>({
      start: read,
      configure: (_, { game }) => game && read(),
    }),
  ];
}
