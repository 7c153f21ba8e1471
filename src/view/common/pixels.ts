import { noChange, type ElementPart } from 'lit';
import { directive, Directive } from 'lit/directive.js';

type Values = Record<string, number>;

class PixelsDirective extends Directive {
  private written: Values = {};

  render(values: Values): Values {
    return values;
  }

  override update({ element }: ElementPart, [values]: [Values]): typeof noChange {
    const { style } = element as HTMLElement;
    for (const [name, value] of Object.entries(values))
      if (value !== this.written[name]) style.setProperty(`--${name}`, `${value}px`);
    this.written = values;
    return noChange;
  }
}

/**
 * `<div ${pixels({ x: 3 })}>` sets `--x: 3px`. Lit's styleMap first writes a style attribute, which a strict Content
 * Security Policy refuses.
 */
export const pixels = directive(PixelsDirective);
