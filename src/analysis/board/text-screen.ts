// The position or the line as text: to copy, to change, or to paste another over.

import { html, nothing } from 'lit';
import { button } from '../../view/common/button.js';
import { AnalysedLine } from '../../add-on/line.js';
import { writeLink } from '../link.js';
import { formatStudy, inTag } from '../study-text.js';
import { chips } from './controls.js';
import type { Desk, ScreenRequest, Screen } from './desk.js';

const EXAMPLE = 'suits: SH\n?? ?? ?? ?? ?? | AS KH\n?? ?? ?? ?? | 4H 3H\n…\nstock: 4 rows';

/** The position on show, with the hidden cards left out. */
const positionText = ({ visible, rules }: AnalysedLine): string => formatStudy(new AnalysedLine(visible, rules));

/** Its link is a comment, so the whole can be pasted wherever position text is read. */
export const positionWithLink = (line: AnalysedLine, page: string | null): string =>
  `${positionText(line)}\n${page ? `# ${writeLink(line, page)}\n` : ''}`;

export function textScreen(desk: Desk, { part, typed }: ScreenRequest & { name: 'text' }): Screen {
  const { words, say, page } = desk;
  const line = part === 'paste' ? null : desk.work.line;
  const text = typed ?? (line ? (part === 'line' ? formatStudy(line) : positionText(line)) : '');
  const back = (): void => desk.setMode({ name: 'play' });
  const onInput = ({ target }: Event): void =>
    desk.setMode({ name: 'text', part, typed: (target as HTMLTextAreaElement).value });
  const parts = (['position', 'line'] as const).map((name) => ({
    label: say(name),
    isOn: name === part,
    press: () => desk.setMode({ name: 'text', part: name }),
  }));
  const link = line && page && part === 'position' && writeLink(line, page);
  const form = html`${line ? chips(say('text'), parts) : nothing}
    <textarea
      aria-label=${say('text')}
      placeholder=${EXAMPLE}
      dir="ltr"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocorrect="off"
      .value=${text}
      @input=${onInput}
    ></textarea>
    ${
      link
        ? html`<div class="row link">
            <input readonly aria-label=${say('link')} dir="ltr" .value=${link} />
            ${button(say('copyLink'), () => desk.copy(link))}
          </div>`
        : html`<small>${say(part === 'line' ? 'lineNote' : 'pasteNote')}</small>`
    }`;
  return {
    name: 'text',
    form,
    actions: [
      button(say('back'), back),
      line ? button(words.say('copy'), () => desk.copy(text), { look: typed ? undefined : 'primary' }) : nothing,
      line && part === 'line' ? button(say('copyTag'), () => desk.copy(inTag(text))) : nothing,
      typed || !line ? button(say('analyse'), () => desk.open(text), { look: 'primary', disabled: !typed }) : nothing,
    ],
    keys: { Escape: back },
  };
}
