import { noChange, type ElementPart } from 'lit';
import { directive, Directive } from 'lit/directive.js';

type Values = Record<string, number>;

class PixelsDirective extends Directive {
  render(values: Values): Values {
    return values;
  }

  override update({ element }: ElementPart, [values]: [Values]): typeof noChange {
    const { style } = element as HTMLElement;
    for (const [name, value] of Object.entries(values)) style.setProperty(`--${name}`, `${value}px`);
    return noChange;
  }
}

/**
 * `<div ${pixels({ x: 3 })}>` sets `--x: 3px`. Lit's styleMap first writes a style attribute, which a strict Content
 * Security Policy refuses.
 */
export const pixels = directive(PixelsDirective);
