// What the player has done in lessons and puzzles: texts by name, which learn.js gives their meaning.

import type { LearningProgress, ProgressNotes } from '../game/library.js';
import { readObject, readRecord, readString, writeRecord, type Fields } from './record.js';
import type { Store } from './store.js';

/** An export from before there were lessons has none. */
export function readProgress(fields: Fields): ProgressNotes {
  const notes = fields.progress === undefined ? {} : readObject(fields, 'progress');
  return Object.fromEntries(Object.keys(notes).map((name) => [name, readString(notes, name)]));
}

export class StoredProgress implements LearningProgress {
  constructor(private readonly store: Store) {}

  get notes(): ProgressNotes {
    return this.store.read('progress', (text) => readProgress(readRecord('progress', text))) ?? {};
  }

  add(given: ProgressNotes): void {
    const { notes } = this;
    const all = [notes, given].flatMap((side) => Object.entries(side));
    // Of two texts under one name, the one that sorts last is kept.
    const progress = Object.fromEntries(all.sort((a, b) => (a.join(' ') < b.join(' ') ? -1 : 1)));
    if (JSON.stringify(progress) !== JSON.stringify(notes))
      this.store.set('progress', writeRecord('progress', { progress }));
  }
}
