// A game as text: a line's own, to copy or to change, and one that is being typed.

import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../view/common/button.js';
import { AnalysedLine } from '../../add-on/line.js';
import { writeLink } from '../link.js';
import { formatStudy, inTag } from '../study-text.js';
import { chips } from './controls.js';
import type { Desk, Screen } from './desk.js';

const EXAMPLE = 'suits: SH\n?? ?? ?? ?? ?? | AS KH\n?? ?? ?? ?? | 4H 3H\n…\nstock: 4 rows';

/** The position on show, with the hidden cards left out. */
const positionText = ({ visible, rules }: AnalysedLine): string => formatStudy(new AnalysedLine(visible, rules));

/** Its link is a comment, so the whole can be pasted wherever position text is read. */
export const positionWithLink = (line: AnalysedLine, page: string | null): string =>
  `${positionText(line)}\n${page ? `# ${writeLink(line, page)}\n` : ''}`;

/** Both screens draw this one template, so the field keeps its caret when the first key makes a draft of its text. */
function renderField(
  { say }: Desk,
  text: string,
  onType: (text: string) => void,
  above: unknown,
  below: unknown,
): TemplateResult {
  return html`${above}
    <textarea
      aria-label=${say('text')}
      placeholder=${EXAMPLE}
      dir="ltr"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocorrect="off"
      .value=${text}
      @input=${({ target }: Event) => onType((target as HTMLTextAreaElement).value)}
    ></textarea>
    ${below}`;
}

export function textScreen(desk: Desk, line: AnalysedLine, part: 'position' | 'line'): Screen {
  const { words, say, page } = desk;
  const text = part === 'line' ? formatStudy(line) : positionText(line);
  const back = (): void => desk.show();
  const onType = (draft: string): void => {
    desk.begin({ draft });
    desk.change({ draft });
  };
  const parts = (['position', 'line'] as const).map((name) => ({
    label: say(name),
    isOn: name === part,
    press: () => desk.show({ name: 'text', part: name }),
  }));
  const link = page && part === 'position' && writeLink(line, page);
  const below = link
    ? html`<div class="row link">
        <input readonly aria-label=${say('link')} dir="ltr" .value=${link} />
        ${button(say('copyLink'), () => desk.copy(link))}
      </div>`
    : html`<small>${say(part === 'line' ? 'lineNote' : 'pasteNote')}</small>`;
  return {
    name: 'text',
    form: renderField(desk, text, onType, chips(say('text'), parts), below),
    actions: [
      button(say('back'), back),
      button(words.say('copy'), () => desk.copy(text), { look: 'primary' }),
      part === 'line' ? button(say('copyTag'), () => desk.copy(inTag(text))) : nothing,
    ],
    keys: { Escape: back },
  };
}

export function draftScreen(desk: Desk, draft: string): Screen {
  const { words, say, back } = desk;
  const isStudy = /^moves:/m.test(draft);
  const note = html`<small>${say(isStudy ? 'lineNote' : 'pasteNote')}</small>`;
  return {
    name: 'text',
    form: renderField(desk, draft, (typed) => desk.change({ draft: typed }), nothing, note),
    actions: [
      button(say('back'), back),
      isStudy ? button(words.say('copy'), () => desk.copy(draft)) : nothing,
      isStudy ? button(say('copyTag'), () => desk.copy(inTag(draft))) : nothing,
      button(say('analyse'), () => desk.analyse(draft), { look: 'primary', disabled: !draft }),
    ],
    keys: { Escape: back },
  };
}
