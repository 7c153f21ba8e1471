import { css, html, LitElement, type PropertyValues } from 'lit';
import { bestPlace } from '../game/best-place.js';
import { moveEffects } from '../game/effects.js';
import type { Intent, IntentType } from '../game/intent.js';
import type { Happening, HappeningDetail, Notice, ReasonMarks, TableModel } from '../game/model.js';
import type { Settings } from '../game/settings.js';
import { topRunLength } from '../rules/cards.js';
import { refusal } from '../rules/moves.js';
import { isWon, type Move } from '../rules/position.js';
import type { AnalysedLine } from './line.js';
import { BLANK_MODEL, tableStyles, TableView } from './parts.js';

const OFFERED: IntentType[] = ['play', 'tap', 'undo', 'redo'];

/** The game's own table, showing a line in place of a game. It asks its owner for every change. */
export class LineTable extends LitElement {
  static override styles = [
    tableStyles,
    css`
      .default-size {
        display: none;
      }
      .home b {
        font-size: min(1.2em, var(--card-width) * 0.33);
        letter-spacing: 0;
        white-space: nowrap;
      }
      .study .felt {
        box-shadow: none;
      }
    `,
  ];

  static override properties = {
    line: { attribute: false },
    marked: { attribute: false },
    reasonMarks: { attribute: false },
    isStill: { attribute: false },
    looksLikeGame: { attribute: false },
    settings: { attribute: false },
    fitsCards: { attribute: false },
    notice: { state: true },
  };

  declare line: AnalysedLine;
  /** The move to point out. */
  declare marked?: Move;
  declare reasonMarks?: ReasonMarks;
  /** No card may be moved. */
  declare isStill?: boolean;
  /** The felt is the game's, and not a study's. */
  declare looksLikeGame?: boolean;
  declare settings?: Settings;
  declare fitsCards?: boolean;
  /** Is given the line after the player's move, undo or redo. */
  declare onLine: (line: AnalysedLine) => void;
  /** Is given what else the player asks for. */
  declare onIntent?: (intent: Intent) => void;
  declare private notice?: Notice;

  private happenings: Happening[] = [];
  private readonly view = new TableView(this, (intent) => this.intend(intent));

  override focus(options?: FocusOptions): void {
    this.view.focus(options);
  }

  intend(intent: Intent): void {
    const { line } = this;
    if (intent.type === 'undo' || intent.type === 'redo') this.step(intent.type === 'undo' ? -1 : 1);
    else if (intent.type === 'dismiss') this.notice = undefined;
    else if (intent.type !== 'play' && intent.type !== 'tap') this.onIntent?.(intent);
    else if (line.gaps.length > 0 || this.isStill) return;
    else if (intent.type === 'play') this.play(intent.move);
    else this.tap(intent.from, intent.count);
  }

  protected override willUpdate(changes: PropertyValues<this>): void {
    const [before, after] = [changes.get('line'), this.line];
    if (!before) return;
    this.notice = undefined;
    const move = after.moves[before.cursor];
    if (after.start !== before.start) return;
    if (after.cursor < before.cursor) this.happen({ type: 'undo' });
    // The faces of unknown cards are only stand-ins, and must not be spoken.
    if (after.cursor !== before.cursor + 1 || (after.gaps.length > 0 && move.type === 'deal')) return;
    const effects = moveEffects(before.position, move, after.position);
    this.happen({ type: 'move', move, ...effects, ...(after.gaps.length > 0 && { turned: [] }) });
  }

  protected override render(): unknown {
    const { board, position, moves, cursor, gaps } = this.line;
    const isOffered = (type: IntentType): boolean => OFFERED.includes(type);
    const model: TableModel = {
      ...BLANK_MODEL,
      offers: isOffered,
      can: isOffered,
      canOpen: () => false,
      toolbar: 'none',
      fitsCards: this.fitsCards,
      settings: this.settings ?? BLANK_MODEL.settings,
      study: this.looksLikeGame ? null : { kind: 'preview', game: BLANK_MODEL.game },
      board,
      playable: gaps.length > 0 || this.isStill ? null : position,
      lastMove: isWon(position) ? null : (moves[cursor - 1] ?? null),
      markedMove: this.marked ?? null,
      reasonMarks: this.reasonMarks ?? null,
      notice: this.notice ?? null,
      happenings: this.happenings,
    };
    return html`<div class="numbered">${this.view.render(model)}</div>`;
  }

  private step(by: number): void {
    const { line } = this;
    if (line.positions[line.cursor + by]) this.onLine(line.seek(line.cursor + by));
  }

  private play(move: Move): void {
    const code = refusal(this.line.position, move, this.line.rules);
    if (code) this.notice = { code };
    else this.onLine(this.line.play(move));
  }

  /** A tap follows the move that is pointed out, and otherwise finds the best place. */
  private tap(from: number, count: number): void {
    const { marked } = this;
    const { position } = this.line;
    const isMarked = marked?.type === 'move' && marked.from === from && marked.count === count;
    const move = isMarked ? marked : bestPlace(position, from, count);
    if (move) this.play(move);
    else this.notice = { code: count > topRunLength(position.columns[from].up) ? 'not-a-run' : 'no-place' };
  }

  private happen(detail: HappeningDetail): void {
    this.happenings = [{ id: (this.happenings[0]?.id ?? 0) + 1, ...detail }];
  }
}

// Each add-on carries this class, and the first to load defines it.
if (!customElements.get('spider-line-table')) customElements.define('spider-line-table', LineTable);
