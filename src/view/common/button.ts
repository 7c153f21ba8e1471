import { html, nothing, type TemplateResult } from 'lit';
import type { SentenceKey } from '../../languages/words.js';
import { icon, type IconName } from './icons.js';
import { sends, type PlainIntent, type Scene } from './scene.js';

export interface ButtonOptions {
  icon?: IconName;
  /** `primary` stands out; `danger` loses something; `bare` shows only the icon. */
  look?: 'primary' | 'danger' | 'bare';
  /** Says what a label that is only a figure stands for, such as "Speed" for "3×". */
  topic?: string;
  /** A second line, such as what pressing it costs. */
  note?: string;
  /** Pressing it twice means twice, as with Undo. Any other button acts once for a double tap or a held key. */
  repeats?: boolean;
  disabled?: boolean;
  autofocus?: boolean;
}

/** A disabled button stays focusable, so that undoing to the start does not throw a keyboard player out of the game. */
export function button(label: string, action: (event: Event) => void, options: ButtonOptions = {}): TemplateResult {
  const { look, topic, note, repeats, disabled = false, autofocus } = options;
  return html`<button
    class="button ${look ?? ''}"
    aria-disabled=${disabled}
    aria-label=${topic ? `${topic} ${label}` : nothing}
    title=${look === 'bare' ? label : (topic ?? nothing)}
    ?data-repeats=${repeats}
    ?autofocus=${autofocus}
    @click=${disabled ? nothing : action}
  >
    ${options.icon && icon(options.icon)}<span>${label}${note && html` <small>${note}</small>`}</span>
  </button>`;
}

/** Sends an intent. It is left out where the page does not offer that, and disabled while the player cannot. */
export function intentButton(
  scene: Scene,
  label: SentenceKey,
  type: PlainIntent,
  options: ButtonOptions = {},
): unknown {
  const { offers, can } = scene.model;
  return offers(type)
    ? button(scene.words.say(label), sends(scene, type), { disabled: !can(type), ...options })
    : nothing;
}

/** For a panel, which shows only the buttons that can be pressed. */
export const buttonIfUsable = (
  scene: Scene,
  label: SentenceKey,
  type: PlainIntent,
  options?: ButtonOptions,
): unknown => (scene.model.can(type) ? intentButton(scene, label, type, options) : nothing);
