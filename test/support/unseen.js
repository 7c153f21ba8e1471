export const unseenCards = ({ columns, stock }) => [...columns.flatMap(({ down }) => down), ...stock];

/** The position with these cards in its face-down places and its stock. */
export function withUnseen(position, cards) {
  const rest = [...cards];
  const columns = position.columns.map(({ down, up }) => ({ down: rest.splice(0, down.length), up }));
  return { ...position, columns, stock: rest };
}

export function shuffleUnseen(position, random) {
  const cards = unseenCards(position);
  return withUnseen(
    position,
    [...cards].map(() => cards.splice(Math.floor(random() * cards.length), 1)[0]),
  );
}
