// The form of options, and the preview that shows them.

import type { NewGameOptions, Settings } from 'spider-solitaire';
import { LANGUAGE_TAGS, loadLanguages } from '../languages.js';
import type { Choices } from './snippet.js';

type Control = HTMLInputElement | HTMLSelectElement;

export const game = document.querySelector('spider-solitaire')!;
export const form = document.querySelector('form')!;
export const field = (name: string): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;

for (const lang of ['en', ...LANGUAGE_TAGS]) {
  const name = new Intl.DisplayNames(lang, { type: 'language' }).of(lang)!;
  field('lang').append(Object.assign(new Option(name[0].toUpperCase() + name.slice(1), lang), { lang }));
}

const controls = [...form.querySelectorAll<Control>('[name]')];
const swatches = controls.filter(({ type }) => type === 'color');
/** The preview stores nothing, so it starts with these. */
const DEFAULT_SETTINGS = game.settings;

/** A swatch that has not been chosen only shows the preview's colour. */
const chosenSwatches = new Set<Control>();

const settingOf = (control: Control) => control.dataset.setting as keyof Settings | undefined;

/** As an attribute would have it, or null where nothing is chosen. */
function valueOf(control: Control): string | null {
  if (control.type === 'checkbox') return control.checked ? '' : null;
  if (control.type === 'color' && !chosenSwatches.has(control)) return null;
  return control.value.trim() || null;
}

export function choices(): Choices {
  const chosen = controls.filter((control) => valueOf(control) !== null && control.ariaInvalid !== 'true');
  const entries = chosen.map((control): [string, string] => [control.name, valueOf(control)!]);
  return {
    attributes: entries.filter(([name]) => !name.startsWith('--')),
    colours: entries.filter(([name]) => name.startsWith('--')),
  };
}

export function restore({ attributes, colours }: Choices): void {
  for (const [name, value] of [...attributes, ...colours])
    if (field(name)) Object.assign(field(name), value === '' ? { checked: true } : { value });
  for (const [name] of colours) chosenSwatches.add(field(name));
}

/** Of a colour and the built-in table or back that it would hide, the later choice stands. */
export function noteChoice(control: Control): void {
  if (control.type === 'color') chosenSwatches.add(control);
  if (control.dataset.replaces) field(control.dataset.replaces).value = '';
  for (const swatch of swatches) if (swatch.dataset.replaces === control.name) chosenSwatches.delete(swatch);
}

function settingFrom(control: Control): unknown {
  return control.type === 'checkbox' ? control.checked : control.value || DEFAULT_SETTINGS[settingOf(control)!];
}

/** Settings are set as the player would set them: under an attribute, the preview's Settings would leave them out. */
export function showInPreview(): void {
  const settings = controls.filter(settingOf).map((control) => [settingOf(control), settingFrom(control)]);
  game.settings = Object.fromEntries(settings);
  void loadLanguages([field('lang').value]);
  for (const swatch of swatches) game.style.setProperty(swatch.name, valueOf(swatch));

  const attributes = controls.filter((control) => control.type !== 'color' && !settingOf(control));
  const changed = attributes.filter((control) => valueOf(control) !== game.getAttribute(control.name));
  for (const control of changed) {
    const value = valueOf(control);
    if (value === null) game.removeAttribute(control.name);
    else game.setAttribute(control.name, value);
  }
  // A game in progress keeps its rules, but a preview should show the new ones.
  if (changed.some((control) => control.closest('#rules'))) game.newGame();
}

/** Takes what was chosen in the preview's Settings into the form. Returns whether there was anything. */
export function adoptSettings(): boolean {
  const valueInPreview = (control: Control): unknown => game.settings[settingOf(control)!];
  const changed = controls.filter((control) => settingOf(control) && valueInPreview(control) !== settingFrom(control));
  for (const control of changed) {
    const value = valueInPreview(control);
    if (control.type === 'checkbox') control.checked = Boolean(value);
    else control.value = value === DEFAULT_SETTINGS[settingOf(control)!] ? '' : String(value);
  }
  return changed.length > 0;
}

/** The number of today's daily deal, which is its date. */
function dealOfToday(today = new Date()): number {
  return today.getFullYear() * 10_000 + (today.getMonth() + 1) * 100 + today.getDate();
}

/** Takes a game that was chosen in the preview into the form. */
export function adoptGame({ suits, difficulty, deal, relaxed, faceUp }: NewGameOptions): void {
  if (suits && suits !== game.suits) field('suits').value = String(suits);
  if (difficulty && difficulty !== game.difficulty) field('difficulty').value = difficulty === 'any' ? '' : difficulty;
  field('deal').value = deal === dealOfToday() ? 'daily' : String(deal ?? '');
  field('relaxed').checked = Boolean(relaxed);
  field('face-up').checked = Boolean(faceUp);
}

/** Forgets what a reset of the form would leave. */
export function forgetChoices(): void {
  chosenSwatches.clear();
  game.settings = DEFAULT_SETTINGS;
}

/** A swatch takes only `#rrggbb`, and a computed colour may be in any colour space. */
function asHex(colour: string): string {
  const context = new OffscreenCanvas(1, 1).getContext('2d')!;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return `#${[red, green, blue].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** The colours that follow from other choices, and where the preview shows them. */
const FOLLOWING = [
  ['--spider-table', '[part~=table]', 'backgroundColor'],
  ['--spider-text', '[part~=table]', 'color'],
  ['--spider-card-back', '[part~=card]:not([data-card])', 'backgroundColor'],
] as const;

export async function updateSwatches(): Promise<void> {
  await game.updateComplete;
  for (const [name, selector, property] of FOLLOWING) {
    const part = game.shadowRoot!.querySelector(selector);
    if (part && !chosenSwatches.has(field(name))) field(name).value = asHex(getComputedStyle(part)[property]);
  }
}
