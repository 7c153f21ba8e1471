import type { PropertyName } from '../element/attributes.js';
import type { SpiderSolitaire } from '../element/spider-solitaire.js';

/** `faceUp` as `face-up`. */
type AttributeName<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${AttributeName<Rest>}`
  : Name;

/** A template writes a number as text: `suits="4"`. */
type TemplateValue<Value> = number extends Value ? Value | `${number}` : Value;

/** What a template may set, by the property's name or by the attribute's. */
export type SpiderProps = {
  [Name in PropertyName as Name | AttributeName<Name>]?: TemplateValue<SpiderSolitaire[Name]>;
} & { settings?: Partial<SpiderSolitaire['settings']> };
