// The baseline: about the least that a page can do to show a game. Each card is a box that holds a small canvas, and
// a CSS transition moves it. There are no rules, input, text, storage or hints.

const CARD = { width: 36, height: 50 };
const COLUMN_PITCH = 39;
const STEP = { down: 7, up: 20 };

function paint(canvas, card) {
  const pen = canvas.getContext('2d');
  pen.fillStyle = card ? '#fff' : '#23498f';
  pen.beginPath();
  pen.roundRect(0, 0, canvas.width, canvas.height, 6);
  pen.fill();
  pen.stroke();
  pen.fillStyle = '#000';
  pen.font = `${canvas.width / 2}px sans-serif`;
  pen.fillText(card ?? '', 4, canvas.width / 2);
}

function createBox() {
  const element = document.body.appendChild(document.createElement('div'));
  element.style.cssText = `position: absolute; top: 0; left: 0; width: ${CARD.width}px; height: ${CARD.height}px;
    contain: strict; will-change: transform; transition: transform 0.2s`;
  return { element };
}

const boxes = Array.from({ length: 104 }, createBox);

function place({ id, card }, x, y, z) {
  const box = boxes[id];
  const transform = `translate(${x}px, ${y}px)`;
  if (box.transform !== transform) Object.assign(box.element.style, { transform, zIndex: z });
  if (box.card !== card) {
    const size = { width: CARD.width * devicePixelRatio, height: CARD.height * devicePixelRatio, style: 'width: 100%' };
    box.canvas ??= box.element.appendChild(Object.assign(document.createElement('canvas'), size));
    paint(box.canvas, card);
  }
  Object.assign(box, { transform, card });
}

/** Shows a `Board`. The stock is not drawn, and a finished run gathers in the corner. */
window.showBoard = ({ columns, home }) => {
  columns.forEach((cards, column) => {
    let y = CARD.height + STEP.up;
    cards.forEach((card, z) => {
      place(card, column * COLUMN_PITCH, y, z);
      y += card.card ? STEP.up : STEP.down;
    });
  });
  for (const card of home.flat()) place(card, 0, 0, 0);
};
