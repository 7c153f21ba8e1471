import type { ReactiveController } from 'lit';
import type { Happening } from '../../game/model.js';
import type { HostElement } from '../common/scene.js';

/** Pitches in hertz, played `gap` seconds apart, each dying away over `length` seconds. */
interface Tune {
  notes: number[];
  gap: number;
  length: number;
}

const TAP: Tune = { notes: [190], gap: 0, length: 0.07 };
const DEAL: Tune = { notes: Array(10).fill(230), gap: 0.04, length: 0.04 };
const RUN_HOME: Tune = { notes: [523, 659, 784], gap: 0.09, length: 0.35 };
const TUNES: Partial<Record<Happening['type'], Tune>> = {
  start: DEAL,
  restart: DEAL,
  move: TAP,
  redo: TAP,
  undo: { ...TAP, notes: [150] },
  hint: { notes: [880], gap: 0, length: 0.25 },
  refusal: { notes: [130, 110], gap: 0.09, length: 0.12 },
  win: { notes: [523, 659, 784, 1047, 784, 1047, 1319], gap: 0.13, length: 0.6 },
};
const VOLUME = 0.12;
const SILENCE = 0.001;

function tuneFor(happening: Happening): Tune | undefined {
  if (happening.type === 'move' && happening.completed.length > 0) return RUN_HOME;
  return happening.type === 'move' && happening.move.type === 'deal' ? DEAL : TUNES[happening.type];
}

/** Quiet sounds, made on the spot. The audio device is held only while one is playing. */
export class Sounds implements ReactiveController {
  private context?: AudioContext;
  private playing = 0;

  constructor(host: HostElement) {
    host.addController(this);
  }

  play(happening: Happening): void {
    const tune = tuneFor(happening);
    // Before the first click a browser would hold the sound back, and play it late.
    if (!tune || !globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    const context = (this.context ??= new AudioContext());
    void context.resume();
    tune.notes.forEach((frequency, index) => {
      const start = context.currentTime + index * tune.gap;
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENCE, start + tune.length);
      const tone = new OscillatorNode(context, { type: 'triangle', frequency });
      tone.connect(envelope).connect(context.destination);
      tone.onended = () => context === this.context && --this.playing === 0 && context.suspend();
      this.playing++;
      tone.start(start);
      tone.stop(start + tune.length);
    });
  }

  hostDisconnected(): void {
    void this.context?.close();
    this.context = undefined;
    this.playing = 0;
  }
}
