import { html, type TemplateResult } from 'lit';
import { button } from '../button.js';
import type { DialogContent, DialogScene } from './controls.js';

export interface ShareDraft {
  outcome?: 'copied' | 'copyFailed';
}

export function share(scene: DialogScene, draft: ShareDraft): DialogContent {
  const { words, model } = scene;
  const copy = async (event: Event): Promise<void> => {
    const field = (event.currentTarget as Element).parentElement!.querySelector('input')!;
    try {
      await navigator.clipboard.writeText(field.value);
      draft.outcome = 'copied';
    } catch {
      // Plain HTTP pages and many frames have no clipboard.
      field.select();
      draft.outcome = 'copyFailed';
    }
    scene.refresh();
  };
  const link = (label: 'shareDeal' | 'shareGame', address = ''): TemplateResult =>
    html`<div class="link" role="group" aria-label=${words.say(label)}>
      <label class="field">${words.say(label)}<input readonly dir="ltr" .value=${address} /></label>
      ${button(words.say('copy'), copy, { look: 'primary' })}
    </div>`;
  const body = html`<div class="fields">
    ${link('shareDeal', model.links?.deal)} ${link('shareGame', model.links?.game)}
    <small class="outcome" role="status">${draft.outcome && words.say(draft.outcome)}</small>
  </div>`;
  return { title: words.say('share'), body };
}
