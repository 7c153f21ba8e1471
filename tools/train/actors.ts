import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Assignment } from './actor.js';
import type { PlayedGame } from './games.js';

/** Processes that play games. How many there are changes the speed and nothing else. */
export class Actors {
  private readonly processes: ChildProcess[];

  constructor(count: number, wasmFile: string) {
    const start = (): ChildProcess =>
      fork(new URL('actor.ts', import.meta.url), [wasmFile], { serialization: 'advanced' }).on('exit', (code) => {
        if (code !== 0) throw new Error('A self-play process stopped. What was last saved is kept.');
      });
    this.processes = Array.from({ length: count }, start);
  }

  /** The games in the order of their seeds. */
  async play({ seeds, ...rest }: Assignment): Promise<PlayedGame[]> {
    const share = Math.ceil(seeds.length / this.processes.length);
    const replies = this.processes.map(async (child, index): Promise<PlayedGame[]> => {
      child.send({ ...rest, seeds: seeds.slice(index * share, (index + 1) * share) });
      return (await once(child, 'message'))[0];
    });
    return (await Promise.all(replies)).flat();
  }

  stop(): void {
    for (const child of this.processes) child.disconnect();
  }
}
