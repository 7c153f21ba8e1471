import 'spider-solitaire';
import {
  adoptGame,
  adoptSettings,
  choices,
  field,
  forgetChoices,
  form,
  game,
  noteChoice,
  restore,
  showInPreview,
  updateSwatches,
} from './options.js';
import { frameAddress, playAgain, SNIPPETS } from './snippet.js';

const byId = (id: string): HTMLElement => document.getElementById(id)!;

const site = new URL('../', location.href);
const formats = [...byId('formats').querySelectorAll('input')];
const dealField = field('deal');

function showSnippet(): void {
  const format = formats.find(({ checked }) => checked)!.value;
  const chosen = choices();
  byId('snippet').textContent = SNIPPETS[format](chosen, site);
  byId('frame-link').setAttribute('href', frameAddress(chosen, site));
  byId('copied').textContent = '';
  for (const note of document.querySelectorAll<HTMLElement>('[data-formats]'))
    note.hidden = !note.dataset.formats!.split(' ').includes(format);
  Object.assign(byId('again'), { hidden: game.toolbar !== 'none', textContent: playAgain(chosen) });
  void updateSwatches();
  // Back and a reload find them there.
  history.replaceState({ format, chosen }, '');
}

function showProblem(message: string): void {
  byId('problem').textContent = message;
  dealField.ariaInvalid = String(message !== '');
}

function update(): void {
  if (dealField.value.trim() !== game.getAttribute('deal')) showProblem('');
  showInPreview();
  showSnippet();
}

function deal(): void {
  update();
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
  if (detail.code !== 'bad-attribute') return;
  showProblem(detail.message);
  showSnippet();
});
game.addEventListener('spider-before-start', (event) => {
  event.preventDefault();
  adoptGame(event.detail.options);
  deal();
});
// `spider-data` tells of any change of settings, but up to a second late. `input` comes just before most.
for (const type of ['input', 'spider-data'])
  game.addEventListener(type, () => setTimeout(() => adoptSettings() && showSnippet()));
form.addEventListener('input', ({ target }) => {
  // Half a date is not yet a mistake, so the deal waits for its change event.
  if (target === dealField) return;
  noteChoice(target as HTMLInputElement);
  update();
});
form.addEventListener('change', update);
form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('reset', () => {
  forgetChoices();
  // The controls take their defaults only after this event.
  setTimeout(deal);
});
byId('formats').addEventListener('change', showSnippet);
byId('copy').addEventListener('click', copySnippet);
byId('again').addEventListener('click', () => game.newGame());

if (history.state?.chosen) {
  restore(history.state.chosen);
  for (const format of formats) format.checked = format.value === history.state.format;
}
update();
void game.ready.then(() => import('spider-solitaire/decks/traditional'));
