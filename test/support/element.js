// Makes elements from the built single file, and keeps what they say.
import './table.js';

const EVENTS = ['change', 'start', 'before-move', 'move', 'hint', 'win', 'stuck', 'error'];

export const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** Gives an element `events`, and `heard(name)` for the details of those of one kind. */
export function record(element) {
  element.events = [];
  element.heard = (name) => element.events.filter(({ type }) => type === `spider-${name}`).map(({ detail }) => detail);
  for (const name of EVENTS) element.addEventListener(`spider-${name}`, (event) => element.events.push(event));
  return element;
}

export function create(attributes = {}) {
  const element = record(document.createElement('spider-solitaire'));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export async function place(attributes, parent = document.body) {
  const element = parent.appendChild(create(attributes));
  await element.ready;
  return element;
}

/** A page of its own in a frame. It shares this tab's storage, and can be reloaded. */
export async function openFrame(html) {
  const frame = Object.assign(document.createElement('iframe'), { srcdoc: html, width: 760, height: 560 });
  await new Promise((resolve) => document.body.append(Object.assign(frame, { onload: resolve })));
  return frame;
}

export const reload = (frame) =>
  new Promise((resolve) => Object.assign(frame, { onload: resolve }).contentWindow.location.reload());

export const SCRIPT = '<script src="/dist/spider-solitaire.js"></script>';

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
});
