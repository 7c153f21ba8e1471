// What the player has done in lessons and puzzles: texts by name, which learn.js gives their meaning.

import { randomId } from '../game/game.js';
import type { LearningProgress, ProgressNotes } from '../game/library.js';
import { readObject, readRecord, readString, writeRecord, type Fields } from './record.js';
import type { Store } from './store.js';

const PREFIX = 'progress:';

/** An export from before there were lessons has none. */
export function readProgress(fields: Fields): ProgressNotes {
  const notes = fields.progress === undefined ? {} : readObject(fields, 'progress');
  return Object.fromEntries(Object.keys(notes).map((name) => [name, readString(notes, name)]));
}

/** Of two texts under one name, the one that sorts last is kept. */
const merged = (sides: ProgressNotes[]): ProgressNotes =>
  Object.fromEntries(
    sides.flatMap((side) => Object.entries(side)).sort((a, b) => (a.join(' ') < b.join(' ') ? -1 : 1)),
  );

/** Each write has a key of its own and removes the records that it has read, so no tab writes over another's. */
export class StoredProgress implements LearningProgress {
  constructor(private readonly store: Store) {}

  get notes(): ProgressNotes {
    return this.read(this.store.names(PREFIX));
  }

  add(given: ProgressNotes): void {
    const { store } = this;
    const names = store.names(PREFIX);
    const notes = this.read(names);
    const progress = merged([notes, given]);
    if (JSON.stringify(progress) === JSON.stringify(notes)) return;
    const change = (): void => {
      store.set(PREFIX + randomId(), writeRecord('progress', { progress }));
      for (const name of names) store.remove(name);
    };
    if (!store.atOnce(change)) change();
  }

  private read(names: string[]): ProgressNotes {
    return merged(
      names.map((name) => this.store.read(name, (text) => readProgress(readRecord('progress', text))) ?? {}),
    );
  }
}
