import type { PropertyName } from '../element/attributes.js';
import type { SpiderEventMap } from '../element/events.js';
import type { SpiderSolitaire } from '../element/spider-solitaire.js';

/** `faceUp` as `face-up`. */
type AttributeName<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${AttributeName<Rest>}`
  : Name;

/** A template writes a number as text: `suits="4"`. */
type TemplateValue<Value> = number extends Value ? Value | `${number}` : Value;

export type SpiderProperties = { [Name in PropertyName]?: TemplateValue<SpiderSolitaire[Name]> };

/** What a template may set, by the property's name or by the attribute's. */
export type SpiderProps = { [Name in PropertyName as Name | AttributeName<Name>]?: SpiderProperties[Name] } & {
  settings?: Partial<SpiderSolitaire['settings']>;
};

/** `spider-win` as `SpiderWin`. */
type PascalCase<Name extends string> = Name extends `${infer Word}-${infer Rest}`
  ? `${Capitalize<Word>}${PascalCase<Rest>}`
  : Capitalize<Name>;

export type ListenerName<Type extends string> = `on${PascalCase<Type>}`;

export type Listeners = {
  [Type in keyof SpiderEventMap as ListenerName<Type>]?: (event: SpiderEventMap[Type]) => void;
};
