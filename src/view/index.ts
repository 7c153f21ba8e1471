export { addDeck } from './decks/decks.js';
export { addLanguage, type Messages } from './messages/language.js';
export { tableStyles } from './styles/index.js';
export { TableView } from './table-view.js';
