import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../common/button.js';
import { fullGameName } from '../../languages/phrases/game-names.js';
import { formatTime } from '../../languages/phrases/table.js';
import { showsHintCount } from '../common/scene.js';
import type { DialogContent, DialogScene } from './controls.js';

export interface ShareDraft {
  outcome?: 'copied' | 'copyFailed' | 'resultCopied' | 'resultSelected';
}

/** A win in a few lines, with a link to the deal and nothing that gives its cards away. */
function resultText({ words, model }: DialogScene): string {
  const { state, settings, links } = model;
  const figures = [
    words.say('moveCount', { count: state.moveCount }),
    ...(settings.hideClock ? [] : [formatTime(state.elapsedMs)]),
    ...(settings.scoring === 'none' ? [] : [`${words.say('score')} ${state.score}`]),
    ...(showsHintCount(model) ? [`${words.say('hints')} ${state.hintCount}`] : []),
    ...(state.assisted ? [words.say('assisted')] : []),
  ];
  return [
    `${words.say('title')} · ${fullGameName(words, model)}`,
    `${words.say('gameWon')}: ${figures.join(' · ')}`,
    ...(links ? [links.deal] : []),
  ].join('\n');
}

/** Returns false if there is no share sheet to use. One that the player closes has been used. */
async function offerShareSheet(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return (error as Error).name === 'AbortError';
  }
}

export function share(scene: DialogScene, draft: ShareDraft): DialogContent {
  const { words, model } = scene;
  const fieldBeside = (event: Event): HTMLInputElement =>
    (event.currentTarget as Element).closest('[role=group]')!.querySelector('input, textarea')!;

  async function copy(
    field: HTMLInputElement,
    done: ShareDraft['outcome'],
    failed: ShareDraft['outcome'],
  ): Promise<void> {
    try {
      await navigator.clipboard.writeText(field.value);
      draft.outcome = done;
    } catch {
      // Plain HTTP pages and many frames have no clipboard.
      field.select();
      draft.outcome = failed;
    }
    scene.refresh();
  }

  function result(): TemplateResult {
    const copyResult = (field: HTMLInputElement): unknown => copy(field, 'resultCopied', 'resultSelected');
    const shareResult = async (event: Event): Promise<void> => {
      const field = fieldBeside(event);
      if (!(await offerShareSheet(field.value))) copyResult(field);
    };
    const hasSheet = 'share' in navigator;
    return html`<div class="result" role="group" aria-label=${words.say('shareResult')}>
      <label class="field"
        >${words.say('shareResult')}<textarea readonly rows="5" .value=${resultText(scene)}></textarea>
      </label>
      ${hasSheet ? button(words.say('share'), shareResult, { icon: 'share', look: 'primary' }) : nothing}
      ${button(words.say('copy'), (event) => copyResult(fieldBeside(event)), { look: hasSheet ? undefined : 'primary' })}
    </div>`;
  }

  const isLocked = !model.offers('new-game');
  const isWon = model.state.status === 'won';
  const link = (label: 'shareDeal' | 'shareGame', address: string): TemplateResult =>
    html`<div class="link" role="group" aria-label=${words.say(label)}>
      <label class="field">${words.say(label)}<input readonly dir="ltr" .value=${address} /></label>
      ${button(words.say('copy'), (event) => copy(fieldBeside(event), 'copied', 'copyFailed'))}
    </div>`;
  const links = model.links
    ? [
        isLocked && isWon ? nothing : link('shareDeal', model.links.deal),
        isLocked ? nothing : link('shareGame', model.links.game),
      ]
    : html`<p>${words.say('noLink')}</p>`;
  const body = html`<div class="fields">
    ${isWon ? result() : nothing} ${links}
    <small class="outcome" role="status">${draft.outcome && words.say(draft.outcome)}</small>
  </div>`;
  return { title: words.say('share'), body };
}
