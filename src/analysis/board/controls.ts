import { html, type TemplateResult } from 'lit';

export interface Chip {
  label: unknown;
  isOn: boolean;
  press(): void;
}

/** A row of buttons that are each on or off. */
export const chips = (label: string, all: Chip[]): TemplateResult =>
  html`<div class="chips" role="group" aria-label=${label}>
    ${all.map(({ label, isOn, press }) => html`<button class="button" aria-pressed=${isOn} @click=${press}>${label}</button>`)}
  </div>`;

/** A small number from 0 to `max`. A phone shows its own picker. */
export const counter = (label: unknown, value: number, max: number, set: (value: number) => void): TemplateResult =>
  html`<label class="counter"
    >${label}
    <select @change=${(event: Event) => set((event.target as HTMLSelectElement).selectedIndex)}>
      ${Array.from({ length: Math.max(value, max) + 1 }, (_, count) => html`<option .selected=${count === value}>${count}</option>`)}
    </select></label
  >`;
