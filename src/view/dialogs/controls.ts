import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button } from '../button.js';
import { sends, type Scene } from '../scene.js';

/** What the dialogs need beyond the scene. */
export interface DialogScene extends Scene {
  /** Opens the browser's file picker, and then the file. */
  pickFile(): void;
  /** Null where the browser or the page allows no full screen. */
  toggleFullScreen: (() => void) | null;
  /** Whether the page has set one of the element's custom properties. */
  isStyled(property: string): boolean;
  refresh(): void;
}

export interface DialogContent {
  title: string;
  body: unknown;
  actions?: unknown;
}

export interface Choice<Value> {
  name: string;
  legend: string;
  values: readonly Value[];
  label(value: Value): unknown;
  chosen: Value;
  onChange(value: Value): void;
}

/** A row of radio buttons, drawn as chips. */
export function choice<Value>({ name, legend, values, label, chosen, onChange }: Choice<Value>): TemplateResult {
  const chip = (value: Value): TemplateResult =>
    html`<label class="chip ${name}-${value}">
      <input
        type="radio"
        name=${name}
        value=${String(value)}
        .checked=${live(value === chosen)}
        @change=${() => onChange(value)}
      /><span>${label(value)}</span>
    </label>`;
  return html`<fieldset class=${name}>
    <legend>${legend}</legend>
    <div>${values.map(chip)}</div>
  </fieldset>`;
}

export const toggle = (label: string, on: boolean, onChange: (on: boolean) => void, note?: string): TemplateResult =>
  html`<label class="toggle">
    <span>${label}${note ? html`<small>${note}</small>` : nothing}</span>
    <input type="checkbox" role="switch" .checked=${live(on)} @change=${() => onChange(!on)} />
  </label>`;

/** One file holds both the statistics and the settings, so either dialog can export and import it. */
export function dataActions(scene: DialogScene, reset: 'reset-statistics' | 'reset-settings'): TemplateResult[] {
  const { words, model } = scene;
  const files = [button(words.say('export'), sends(scene, 'export-data')), button(words.say('import'), scene.pickFile)];
  return [...(model.locked ? [] : files), button(words.say('reset'), sends(scene, reset))];
}
