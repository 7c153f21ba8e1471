// The sentences of a file of its own, such as analysis.js. They follow the language that the table speaks, so a page
// loads a language once.

import type { Words } from './words.js';

export type SayOf<Sentences> = (key: keyof Sentences & string, values?: Record<string, string | number>) => string;

/** Gives the way to say the sentences in a table's language. `addLanguage` rewords one under `name.key`. */
export const addOnSentences =
  <Sentences extends Record<string, string>>(name: string, all: { en: Sentences } & Record<string, Sentences>) =>
  (words: Words): SayOf<Sentences> => {
    const sentences = all[words.tag.split('-')[0]] ?? all.en;
    return (key, values = {}) =>
      `${name}.${key}` in words.own
        ? words.say(`${name}.${key}`, values)
        : sentences[key].replace(/\{(\w+)\}/g, (_, blank: string) => String(values[blank]));
  };
