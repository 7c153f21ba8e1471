import { overlays } from '../english/overlays.js';
import { table } from '../english/table.js';

/** A sentence that depends on `{count}`, by the plural categories of `Intl.PluralRules`. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Every sentence. It is in two parts, so that the first cards wait for only one. */
export const en = { ...table, ...overlays };

export type SentenceKey = keyof typeof en;

/** A language with every message. Any of them may be given as plural forms. */
export type Pack = Record<SentenceKey, string | Plural>;
