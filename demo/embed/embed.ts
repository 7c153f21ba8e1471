import 'spider-solitaire';
import type { NewGameOptions } from 'spider-solitaire';
import { loadLanguages } from '../languages.js';
import { SNIPPETS, type Choices } from './snippet.js';

type Control = HTMLInputElement | HTMLSelectElement;

const byId = (id: string): HTMLElement => document.getElementById(id)!;

const game = document.querySelector('spider-solitaire')!;
const form = document.querySelector('form')!;
const controls = [...form.querySelectorAll<Control>('[name]')];
const field = (name: string): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;
const dealField = field('deal');
/** The options, and the format's radio buttons. */
const inputs = [...document.querySelectorAll<HTMLInputElement>('main [name]')];
const scriptAddress = new URL('../spider-solitaire.js', location.href).href;

const isColour = (control: Control): boolean => control.type === 'color';

/** Null where the control is at its default. */
function valueOf(control: Control): string | null {
  if (control instanceof HTMLSelectElement) return control.value || null;
  if (control.type === 'checkbox') return control.checked ? '' : null;
  const value = control.value.trim();
  return value === control.defaultValue ? null : value;
}

function currentChoices(): Choices {
  const changed = controls.filter((control) => valueOf(control) !== null && control.ariaInvalid !== 'true');
  const entry = (control: Control): [string, string] => [control.name, valueOf(control)!];
  return {
    attributes: changed.filter((control) => !isColour(control)).map(entry),
    colours: changed.filter(isColour).map(entry),
  };
}

function showSnippet(): void {
  const format = byId('formats').querySelector<HTMLInputElement>(':checked')!.value;
  byId('snippet').textContent = SNIPPETS[format](currentChoices(), scriptAddress);
  byId('copied').textContent = '';
  byId('install').hidden = format === 'html';
  rememberChoices();
}

/** The choices are kept in the page's history entry, so Back and a reload find them. */
function rememberChoices(): void {
  history.replaceState(
    inputs.map(({ value, checked }) => ({ value, checked })),
    '',
  );
}

function restoreChoices(): void {
  if (history.state?.length === inputs.length)
    inputs.forEach((input, index) => Object.assign(input, history.state[index]));
}

function showProblem(message: string): void {
  byId('problem').textContent = message;
  dealField.ariaInvalid = String(message !== '');
  showSnippet();
}

function apply(control: Control): void {
  const value = valueOf(control);
  if (isColour(control)) return game.style.setProperty(control.name, value);
  if (value === game.getAttribute(control.name)) return;
  if (control === dealField) showProblem('');
  if (control.name === 'lang' && value) void loadLanguages([value]);
  if (value === null) game.removeAttribute(control.name);
  else game.setAttribute(control.name, value);
  // A game in progress keeps its rules, but a preview should show the new ones.
  if (byId('rules').contains(control)) game.newGame();
}

function applyAll(): void {
  controls.forEach(apply);
  byId('again').hidden = game.toolbar !== 'none';
  showSnippet();
}

/** A game that is chosen inside the preview goes into the options, so that the snippet gives the same one. */
function adopt({ suits, difficulty, deal, relaxed, faceUp }: NewGameOptions): void {
  if (suits && suits !== game.suits) field('suits').value = String(suits);
  if (difficulty && difficulty !== game.difficulty) field('difficulty').value = difficulty === 'any' ? '' : difficulty;
  dealField.value = String(deal ?? '');
  field('relaxed').checked = Boolean(relaxed);
  field('face-up').checked = Boolean(faceUp);
  applyAll();
  game.newGame();
}

/** Also drops what was chosen in the preview's own Settings. */
function reset(): void {
  game.settings = Object.fromEntries(Object.keys(game.settings).map((name) => [name, undefined]));
  applyAll();
  game.newGame();
}

async function copySnippet(): Promise<void> {
  try {
    await navigator.clipboard.writeText(byId('snippet').textContent);
    byId('copied').textContent = 'Copied';
  } catch {
    // Plain HTTP has no clipboard.
    getSelection()!.selectAllChildren(byId('snippet'));
    byId('copied').textContent = 'Selected: copy it now';
  }
}

// The game checks the deal, which is the only choice that is typed.
game.addEventListener('spider-error', ({ detail }) => {
  if (detail.code === 'bad-attribute') showProblem(detail.message);
});
game.addEventListener('spider-before-start', (event) => {
  event.preventDefault();
  adopt(event.detail.options);
});
form.addEventListener('input', ({ target }) => {
  // Half a date is not yet a mistake, so the deal waits for its change event.
  if (target !== dealField) applyAll();
});
form.addEventListener('change', applyAll);
form.addEventListener('submit', (event) => event.preventDefault());
// The controls take their defaults only after this event.
form.addEventListener('reset', () => setTimeout(reset));
byId('formats').addEventListener('change', showSnippet);
byId('copy').addEventListener('click', copySnippet);
byId('again').addEventListener('click', () => game.newGame());
restoreChoices();
applyAll();
