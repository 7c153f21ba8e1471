// The player's library: saving the game, counting it, opening others, files and settings.

import type { EngineLink } from '../core/engine-link.js';
import type { Send, Service, Updates } from '../core/feature.js';
import type { State } from '../core/state.js';
import type { Surroundings } from '../core/surroundings.js';
import type { NoticeAction } from '../play/notices.js';
import type { StartAction } from '../start/start.js';
import type { DoorAction } from '../study/doors.js';
import { fileServices, type FileCommand } from './files.js';
import { gamesServices, type GamesCommand } from './games.js';
import { resultServices, resultUpdates, type ResultAction, type ResultCommand } from './results.js';
import type { Saver } from './saving.js';
import { settingsServices, settingsUpdates, type SettingsAction, type SettingsCommand } from './settings.js';
import { dataUpdates, type DataAction, type Storage } from './storage.js';
import { syncServices, type SyncCommand } from './sync.js';

export type LibraryAction = DataAction | ResultAction | SettingsAction;
export type LibraryCommand = FileCommand | GamesCommand | ResultCommand | SettingsCommand | SyncCommand;

export const libraryUpdates: Updates<LibraryAction, State> = { ...dataUpdates, ...resultUpdates, ...settingsUpdates };

export function libraryServices(
  storage: Storage,
  saver: Saver,
  engine: EngineLink,
  { now, date, watchSiteArea, sharePage, download }: Surroundings,
  send: Send<LibraryAction | LibraryCommand | NoticeAction | StartAction | DoorAction>,
): Service[] {
  const { library } = storage;
  return [
    // The game is saved before anything looks for it in the library.
    ...saver.services,
    ...settingsServices(library, send),
    ...resultServices(library, engine, send),
    ...gamesServices(library, saver, send),
    ...syncServices({ ...storage, today: date, now, watchSiteArea }, saver, send),
    ...fileServices({ library, sharePage, download }, send),
  ];
}
