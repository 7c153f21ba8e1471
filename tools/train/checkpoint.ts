import {
  closeSync,
  constants,
  existsSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import type { Learner } from './learner.js';

export interface Progress {
  seed: number;
  games: number;
}

/** Saves and restores a run. The replay buffer is large, so it has its own file and only its new part is written. */
export class Checkpoint {
  private readonly stateFile: string;
  private readonly replayFile: string;
  private savedBytes = 0;

  constructor(
    folder: string,
    private readonly learner: Learner,
  ) {
    this.stateFile = `${folder}/state`;
    this.replayFile = `${folder}/replay`;
  }

  save(progress: Progress): void {
    const { state, replay, samplesSeen, sampleSize } = this.learner;
    const file = openSync(this.replayFile, constants.O_WRONLY | constants.O_CREAT);
    while (this.savedBytes < samplesSeen * sampleSize) {
      const at = this.savedBytes % replay.length;
      const length = Math.min(samplesSeen * sampleSize - this.savedBytes, replay.length - at);
      this.savedBytes += writeSync(file, replay, at, length, at);
    }
    closeSync(file);
    writeFileSync(`${this.stateFile}.part`, serialize({ progress, state, samplesSeen }));
    renameSync(`${this.stateFile}.part`, this.stateFile);
  }

  /** Puts the learner back as it was saved, if it was. */
  load(seed: number): Progress | undefined {
    if (!existsSync(this.stateFile)) return undefined;
    const { learner } = this;
    const { progress, state, samplesSeen } = deserialize(readFileSync(this.stateFile));
    if (progress.seed !== seed || state.length !== learner.state.length)
      throw new Error(`${this.stateFile} is from a run with another seed or network. Give another --work folder.`);
    learner.state.set(state);
    learner.samplesSeen = samplesSeen;
    this.savedBytes = samplesSeen * learner.sampleSize;
    const file = openSync(this.replayFile, 'r');
    readSync(file, learner.replay);
    closeSync(file);
    return progress;
  }
}
