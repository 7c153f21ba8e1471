import { html, nothing, type TemplateResult } from 'lit';
import { icon, type IconName } from './icons.js';

export interface ButtonOptions {
  icon?: IconName;
  /** `primary` stands out; `danger` loses something; `bare` shows only the icon. */
  look?: 'primary' | 'danger' | 'bare';
  /** Says what a label that is only a figure stands for, such as "Speed" for "3×". */
  topic?: string;
  disabled?: boolean;
  autofocus?: boolean;
}

/** A disabled button stays focusable, so that undoing to the start does not throw a keyboard player out of the game. */
export function button(label: string, action: (event: Event) => void, options: ButtonOptions = {}): TemplateResult {
  const { look, topic, disabled = false, autofocus } = options;
  return html`<button
    class="button ${look ?? ''}"
    aria-disabled=${disabled}
    aria-label=${topic ? `${topic} ${label}` : nothing}
    title=${look === 'bare' ? label : (topic ?? nothing)}
    ?autofocus=${autofocus}
    @click=${disabled ? nothing : action}
  >
    ${options.icon && icon(options.icon)}<span>${label}</span>
  </button>`;
}
