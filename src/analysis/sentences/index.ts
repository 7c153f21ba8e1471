import { addOnSentences, type SayOf } from '../../languages/add-on-sentences.js';
import { de } from './de.js';
import { en, type Sentences } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { ja } from './ja.js';
import { pt } from './pt.js';
import { ru } from './ru.js';
import { zh } from './zh.js';

export const SENTENCES = { en, de, es, fr, ja, pt, ru, zh };

export type Say = SayOf<Sentences>;

export const sayIn = addOnSentences('analysis', SENTENCES);
