/** Words in braces are filled in. None depends on a plural. */
export const en = {
  title: 'Analysis board',
  analyse: 'Analyse',
  copyPosition: 'Copy position',

  // Entering a position.
  position: 'Position',
  newDeal: 'New deal',
  underWay: 'Game under way',
  rows: 'Rows to deal',
  home: 'Runs home',
  faceDown: 'Face down',
  whichCard: 'Which card shows in column {column}?',
  enterColumn: 'Column {column}: its face-up cards, from the top down',
  typing: 'Or type it: 7, then S, H, D or C',
  addCard: 'Add a card',
  erase: 'Take the card out',
  nextColumn: 'Next',
  bare: 'Column {column} has no face-up card',
  finished: 'Column {column} holds a finished run',
  surplus: 'Too many of {card} for these suits and runs home',
  count: 'Cards, with the stock: {count}. There should be {total}',
  notLeft: 'This card cannot be {card}. Correct an earlier one?',
  paste: 'Paste text',

  // Playing on.
  plans: 'Plans, with their chances of winning',
  playMove: 'Play one move',
  whichTurned: 'Which card turned up in column {column}?',
  whichDealt: 'Which card was dealt to column {column}?',
  allKnown: 'Every card is known',
  showWin: 'Follow the win',
  winningLine: 'The solver’s line, to the win',
  correct: 'Correct',
  chooseWrong: 'Choose the card that is wrong',
  chooseRight: 'Which card is it really?',
  correctNote: 'If the right card is not offered, undo the moves that used this one, or edit the position',
  editPosition: 'Edit the position',

  // The list of games.
  halfEntered: 'half entered',
  remove: 'Remove',
  removed: 'Removed',
  copyKept: 'This goes on in a copy. The game as it was is under {new}, {games}',
  unsaved: 'Not saved: storage is full or off. Removing games makes room',

  // Text and links.
  text: 'Text',
  line: 'With the moves',
  lineNote: 'It names the hidden cards that have been seen. Comments go between { and }.',
  pasteNote:
    'First the suits, as in “suits: SH”. Then a line for each of the ten columns, with ?? for each face-down card. Last the rows to deal, as in “stock: 4 rows”. A link works too.',
  link: 'Link to this position',
  copyLink: 'Copy link',
  copyTag: 'Copy for an article',
  copied: 'Copied',
  selected: 'It is selected: copy it from there',
  back: 'Back',

  // A study in an article.
  first: 'Start',
  last: 'End',
  tryMoves: 'Try your own moves',
  ownMoves: 'Your own move',
  unknownCard: 'What comes now is unknown',
  backToStudy: 'Back to the study',
  badStudy: 'This study cannot be shown.',
};

export type Sentences = typeof en;
