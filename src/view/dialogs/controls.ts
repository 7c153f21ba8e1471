import { html, nothing, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { SETTING_VALUES, type Settings } from '../../game/settings.js';
import type { Suit } from '../../rules/cards.js';
import { SUIT_SHAPES } from '../decks/art/shapes.js';
import { button } from '../common/button.js';
import { type Scene } from '../common/scene.js';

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
  /** A button beside Close. */
  tool?: unknown;
  body: unknown;
  actions?: unknown;
}

export interface Choice<Value> {
  name: string;
  legend: string;
  values: readonly Value[];
  label(value: Value): unknown;
  chosen: Value;
  /** If the chips need two rows, the second begins at this index. */
  breakAt?: number;
  onChange(value: Value): void;
}

/**
 * A row of radio buttons, drawn as chips. The form only holds their group: one that belongs to the shadow root keeps
 * its buttons in Chromium's memory for as long as the game lives.
 */
export function choice<Value>({
  name,
  legend,
  values,
  label,
  chosen,
  breakAt,
  onChange,
}: Choice<Value>): TemplateResult {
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
  const group = (some: Value[]): TemplateResult => html`<div class="chips">${some.map(chip)}</div>`;
  return html`<fieldset class=${name}>
    <legend>${legend}</legend>
    <form>${breakAt ? [values.slice(0, breakAt), values.slice(breakAt)].map(group) : values.map(chip)}</form>
  </fieldset>`;
}

const SUITS_IN_ORDER: Suit[] = ['S', 'H', 'C', 'D'];

/** The signs of the suits that are in a game with this many. */
export function suitSigns(count: number): TemplateResult {
  const signs = SUITS_IN_ORDER.slice(0, count).map(
    (suit, index) =>
      svg`<path class="suit-${suit}" d=${SUIT_SHAPES[suit]} transform="translate(${10 * index + 5} 5) scale(.1)"/>`,
  );
  return html`<svg class="suit-signs" viewBox="0 0 ${10 * count} 10" aria-hidden="true">${signs}</svg>`;
}

type SuitCount = Settings['suits'];

export const suitsChoice = (
  { words }: Scene,
  chosen: SuitCount,
  onChange: (suits: SuitCount) => void,
): TemplateResult =>
  choice<SuitCount>({
    name: 'suits',
    legend: words.say('suits'),
    values: SETTING_VALUES.suits,
    label: (count) => [suitSigns(count), words.say('suitCount', { count })],
    chosen,
    onChange,
  });

export const toggle = (label: string, on: boolean, onChange: (on: boolean) => void, note?: string): TemplateResult =>
  html`<label class="toggle">
    <span>${label}${note ? html`<small>${note}</small>` : nothing}</span>
    <input type="checkbox" role="switch" .checked=${live(on)} @change=${() => onChange(!on)} />
  </label>`;

/** A handler that closes the dialog, and then acts. */
export const closingFirst = (scene: Scene, action: () => void) => (): void => {
  scene.open(null);
  action();
};

/** A file of any kind may be picked: its contents say what it is. */
export const pickFileButton = (scene: DialogScene, label: 'open' | 'import', pick = scene.pickFile): unknown =>
  scene.model.offers('open-file')
    ? button(scene.words.say(label), pick, { icon: 'open', disabled: !scene.model.can('open-file') })
    : nothing;
