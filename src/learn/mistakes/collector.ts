import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { loadEngine } from '../../add-on/parts.js';
import type { SpiderSolitaire } from '../../element/spider-solitaire.js';
import type { Scene } from '../../view/common/scene.js';
import { collectMistakes, gamesToReview } from './collect.js';

/** Looks for new mistakes once in each visit to the puzzles, where the page offers reviews. */
export class MistakeCollector implements ReactiveController {
  status: 'idle' | 'working' | 'done' | 'failed' = 'idle';
  private readonly work = new AbortController();

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  start(scene: Scene): void {
    if (this.status !== 'idle' || !scene.model.offers('review')) return;
    this.status = gamesToReview(scene.model.library).length > 0 ? 'working' : 'done';
    if (this.status === 'working')
      void this.collect(scene)
        .then(
          () => (this.status = 'done'),
          () => (this.status = 'failed'),
        )
        .finally(() => this.host.requestUpdate());
  }

  hostDisconnected(): void {
    this.work.abort();
  }

  private async collect({ host, model: { library } }: Scene): Promise<void> {
    const engine = await loadEngine((host as SpiderSolitaire).workerUrl);
    try {
      for (const listed of gamesToReview(library)) {
        await collectMistakes(library, listed, engine, this.work.signal);
        this.host.requestUpdate();
      }
    } finally {
      engine.dispose();
    }
  }
}
