import { MemoryArea } from './games.js';

/** One browser's `localStorage`, whose pages hear of each write as tabs do. */
export class SharedArea extends MemoryArea {
  pages = [];

  setItem(key, newValue) {
    const change = { key, oldValue: this.getItem(key), newValue };
    super.setItem(key, newValue);
    if (change.oldValue !== newValue) setTimeout(() => this.pages.forEach((page) => page.hearOfStorage?.(change)), 0);
  }
}

/** Each device takes in the others' exports. */
export async function sync(...pages) {
  const exports = pages.map(({ dealer }) => dealer.exportData());
  for (const { dealer } of pages) {
    exports.forEach((text) => dealer.mergeData(text));
    await dealer.ready;
  }
}
