// Changing games. Of the calls and attribute changes that ask for one, the latest wins.

import { dealOfDay } from '../../game/daily.js';
import { Game } from '../../game/game.js';
import type { GameChoices } from '../../game/intent.js';
import type { SpiderError } from '../../rules/errors.js';
import { isAtAddress } from '../../storage/tab.js';
import { happen, retryEngine, startLoading } from '../core/changes.js';
import { task, type Send, type Service, type Updates } from '../core/feature.js';
import { Findings } from '../core/findings.js';
import { DEFAULT_OPTIONS, namedGame, slotOf, type TableOptions } from '../core/options.js';
import type { DealRequest, GameToOpen, StartRequest } from '../core/request.js';
import { readLinkedGame } from './read.js';
import { isUnfinished, latestOf } from './choose.js';
import { resume, type ResumeTools } from './resume.js';
import { NEW_TURN, PLAYING, settingsInForce, type Loading, type Ready, type State } from '../core/state.js';
import type { DealSupply } from './deals.js';
import { badLink, type NoticeAction } from '../play/notices.js';
import { openReview } from '../study/doors.js';
import { guided } from '../coach/guide.js';

export type StartAction =
  | { type: 'start'; request: StartRequest }
  /** The game takes a search for a winnable deal, so the page is told that one is loading. */
  | { type: 'searching-for-deal'; choices: GameChoices }
  | { type: 'lay-out'; arrival: GameToOpen };

/** Whether the player can reach the list of games. Where they cannot, the page looks after their games. */
const hasGamesList = ({ toolbar, locked, readonly }: TableOptions): boolean =>
  toolbar === 'full' && !locked && !readonly;

/** Whether a game in progress leaves the table unfinished. */
function putsGameAside({ game, request, options }: Loading, next: Game): boolean {
  const isLeft = game !== null && game.inProgress && game.facts.id !== next.facts.id && !request?.givesUp;
  return isLeft && hasGamesList(options);
}

function layOut(
  state: Loading,
  { game: given, resumed = false, paused = false, replays, hint, notice }: GameToOpen,
): Ready {
  const previous = state.game;
  const isRestart = previous?.positions[0] === given.positions[0] && previous.facts.rules === given.facts.rules;
  const game = previous?.facts.id === given.facts.id ? given.withHelpOf(previous) : given;
  const ready = retryEngine({
    ...state,
    isReady: true,
    game,
    study: null,
    mode: hint ? guided(game, hint) : PLAYING,
    paused,
    turn: { ...NEW_TURN, mayFinish: true },
    clockReadAt: null,
    notice: notice ?? state.notice ?? (putsGameAside(state, game) ? { code: 'put-aside' } : null),
    findings: isRestart ? state.findings : Findings.NONE,
  });
  const dealt = happen(ready, isRestart ? { type: 'restart' } : { type: 'start', resumed });
  if (!replays) return dealt;
  const reviewing = openReview(dealt);
  return { ...reviewing, study: { ...reviewing.study, cursor: 0, isRunning: true, showsSummary: false } };
}

export const startUpdates: Updates<StartAction, State> = {
  start: (state, { request }) => startLoading(state, request),
  'searching-for-deal': (state, { choices }) =>
    state.isReady ? state : { ...state, searching: true, expectedGame: choices },
  'lay-out': (state, { arrival }) => (state.isReady ? state : layOut(state, arrival)),
};

/** Finds or deals the game that is asked for. */
export function startServices(
  tools: ResumeTools,
  supply: DealSupply,
  send: Send<StartAction | NoticeAction>,
): Service[] {
  const { library, tab, today } = tools;

  /** What the request leaves open comes from the page's attributes, and then from the player's settings. */
  async function deal(request: DealRequest, options: TableOptions, signal: AbortSignal): Promise<GameToOpen> {
    const choices = { ...settingsInForce(library().settings.chosen, options), ...request.choices };
    const { suits, relaxed, faceUp, difficulty } = choices;
    const dealt = (number: number, drawnFrom = request.drawnFrom ?? null): Game =>
      Game.dealt(suits, number, { relaxed, faceUp }).with({ drawnFrom });

    // A request for a deal or a difficulty overrules the page's deal and position. One for suits overrules its position.
    const page = request.deal !== undefined || request.choices.difficulty ? DEFAULT_OPTIONS : options;
    const position = request.position ?? (request.choices.suits ? undefined : page.startPosition);
    if (position) return { game: Game.custom(position, relaxed) };
    const number = request.deal ?? page.deal;
    if (number) return { game: dealt(number === 'daily' ? dealOfDay(today()) : number) };
    if (difficulty === 'any') return { game: dealt(supply.any(), difficulty) };

    queueMicrotask(() => signal.aborted || send({ type: 'searching-for-deal', choices }));
    const checked = await supply.draw(choices, signal);
    if (checked) return { game: dealt(checked, difficulty) };
    return { game: dealt(supply.any(), 'any'), notice: { code: 'unchecked-deal' } };
  }

  /** Null if there is no link, or if it is damaged. */
  function linkedGame({ link }: TableOptions): GameToOpen | null {
    try {
      return link === undefined ? null : readLinkedGame(link);
    } catch (error) {
      send(badLink(error as SpiderError));
      return null;
    }
  }

  /** The game that the page asks for, as far as the player has got in it. */
  async function open(options: TableOptions, signal: AbortSignal): Promise<GameToOpen> {
    const linked = linkedGame(options);
    const asked = linked ? options : { ...options, link: undefined };
    if (namedGame(asked) === undefined) return resume(tools, asked, null) ?? deal({ choices: {} }, asked, signal);
    const fresh = linked ?? (await deal({ choices: {} }, asked, signal));
    const arrival = resume(tools, asked, fresh) ?? { ...fresh, named: true };
    return hasGamesList(options) && displaces(arrival, asked) ? { notice: { code: 'put-aside' }, ...arrival } : arrival;
  }

  /** Whether a named game takes the place of one in progress: this tab's, or the one that would open but for a link. */
  function displaces({ game, resumed }: GameToOpen, options: TableOptions): boolean {
    if (options.link && !resumed && resume(tools, { ...options, link: undefined }, null)?.game.inProgress) return true;
    const own = tab().read(options.id);
    const line = isAtAddress(own, slotOf(options)) && latestOf(own.line, library().lines.all());
    return line && isUnfinished(line) && line.id !== game.facts.id;
  }

  async function find(
    request: StartRequest,
    game: Game | null,
    options: TableOptions,
    signal: AbortSignal,
  ): Promise<GameToOpen> {
    if (request.kind === 'game') return request.arrival;
    if (request.kind === 'deal') return deal(request, options, signal);
    return request.kind === 'restart' && game ? { game: game.restarted() } : open(options, signal);
  }

  const findGame = task(
    (state) =>
      !state.isReady && state.request
        ? { request: state.request, game: state.game, appliedOptions: state.appliedOptions }
        : null,
    async ({ request, game, appliedOptions }, signal) => {
      const arrival = await find(request, game, appliedOptions, signal);
      if (!signal.aborted) send({ type: 'lay-out', arrival });
    },
  );
  return [findGame];
}
