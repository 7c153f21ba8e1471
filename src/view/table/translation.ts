import type { ReactiveController } from 'lit';
import { find, type HostElement } from '../common/scene.js';

/**
 * A browser's translator puts a `<font>` in the place of each text node. Lit changes a text by setting the `data` of
 * whatever is in that place, so each `<font>` learns to give way to new text, which the translator then takes up.
 */
export class TranslationKeeper implements ReactiveController {
  constructor(private readonly host: HostElement) {
    host.addController(this);
  }

  hostUpdate(): void {
    for (const font of find(this.host, '.table')?.getElementsByTagName('font') ?? [])
      if (!('data' in font)) Object.defineProperty(font, 'data', { set: (text) => font.replaceWith(text ?? '') });
  }
}
