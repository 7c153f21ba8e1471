// This file's own sentences. They follow the language that the table speaks, so a page loads a language once.

import type { Words } from '../../languages/words.js';
import { de } from './de.js';
import { en, type Sentences } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { ja } from './ja.js';
import { pt } from './pt.js';
import { ru } from './ru.js';
import { zh } from './zh.js';

export const SENTENCES: Record<string, Sentences | undefined> = { en, de, es, fr, ja, pt, ru, zh };

export type Say = (key: keyof Sentences, values?: Record<string, string | number>) => string;

export function sayIn({ tag }: Words): Say {
  const sentences = SENTENCES[tag.split('-')[0]] ?? en;
  return (key, values = {}) => sentences[key].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}
