export { addDeck } from './decks/decks.js';
export { addLanguage, type Messages } from '../languages/words.js';
export { tableStyles } from './table/styles.js';
export { TableView } from './table/table-view.js';
