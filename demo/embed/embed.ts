import 'spider-solitaire';
import { SNIPPETS, type Choices } from './snippet.js';

type Control = HTMLInputElement | HTMLSelectElement;

const byId = (id: string): HTMLElement => document.getElementById(id)!;

const game = document.querySelector('spider-solitaire')!;
const form = document.querySelector('form')!;
const controls = [...form.querySelectorAll<Control>('[name]')];
const dealField = form.elements.namedItem('deal') as HTMLInputElement;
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
  if (value === null) game.removeAttribute(control.name);
  else game.setAttribute(control.name, value);
  // A game in progress keeps its rules, but a preview should show the new ones.
  if (byId('rules').contains(control)) game.newGame();
}

function applyAll(): void {
  controls.forEach(apply);
  showSnippet();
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
form.addEventListener('input', ({ target }) => {
  // Half a date is not yet a mistake, so the deal waits for its change event.
  if (target !== dealField) applyAll();
});
form.addEventListener('change', applyAll);
form.addEventListener('submit', (event) => event.preventDefault());
// The controls take their defaults only after this event.
form.addEventListener('reset', () => setTimeout(applyAll));
byId('formats').addEventListener('change', showSnippet);
byId('copy').addEventListener('click', copySnippet);
applyAll();
