// Changing games. Of the calls and attribute changes that ask for one, the latest wins.

import { dealOfDay } from '../../game/daily.js';
import { Game } from '../../game/game.js';
import type { GameChoices } from '../../game/intent.js';
import type { SpiderError } from '../../rules/errors.js';
import type { Library } from '../../storage/library.js';
import type { SessionGame } from '../../storage/tab.js';
import { happen, inTurn, showPosition, startLoading } from '../changes.js';
import { task, type Send, type Service, type Updates } from '../feature.js';
import { Findings } from '../findings.js';
import { DEFAULT_OPTIONS, namedGame, type TableOptions } from '../options.js';
import { readLinkedGame, type GameToOpen, type DealRequest, type StartRequest } from '../request.js';
import { leavesOwnGame, resumeNamed, resumeUnnamed } from '../resume.js';
import { settingsInForce, type State } from '../state.js';
import type { DealSupply } from './deals.js';
import { badLink, type NoticeAction } from './notices.js';
import { openReview } from './review.js';

export type StartAction =
  | { type: 'start'; request: StartRequest }
  /** The game takes a search for a winnable deal, so the page is told that one is loading. */
  | { type: 'searching-for-deal'; choices: GameChoices }
  | { type: 'lay-out'; arrival: GameToOpen };

/** Whether the player can reach the list of games. Where they cannot, the page looks after their games. */
const hasGamesList = ({ toolbar, locked, readonly }: TableOptions): boolean =>
  toolbar === 'full' && !locked && !readonly;

/** Whether a game in progress leaves the table unfinished, other than to make way for a review. */
function putsGameAside({ game, mode, options }: State, arrival: GameToOpen): boolean {
  const isGivenUp = mode.name === 'loading' && mode.request?.givesUp;
  const isLeft = game?.inProgress && game.facts.id !== arrival.game.facts.id && !isGivenUp;
  return Boolean(isLeft) && !arrival.returnTo && hasGamesList(options);
}

export const startUpdates: Updates<StartAction> = {
  start: (state, { request }) => startLoading(state, request),

  'searching-for-deal': (state, { choices }) =>
    state.mode.name === 'loading'
      ? { ...state, mode: { ...state.mode, searching: true }, expectedGame: choices }
      : state,

  'lay-out'(state, { arrival }) {
    const { game: previous, notice, findings } = state;
    const { resumed = false, showAs } = arrival;
    const isRestart =
      previous?.positions[0] === arrival.game.positions[0] && previous.facts.rules === arrival.game.facts.rules;
    const isSameGame = previous?.facts.id === arrival.game.facts.id;
    const game = isSameGame ? arrival.game.withHelpOf(previous) : arrival.game;

    let next: State = {
      ...showPosition(state, game),
      notice: arrival.notice ?? notice ?? (putsGameAside(state, arrival) ? { code: 'put-aside' } : null),
      findings: isRestart ? findings : Findings.NONE,
    };
    next = happen(inTurn(next, { mayFinish: true }), isRestart ? { type: 'restart' } : { type: 'start', resumed });
    return showAs && game.canUndo
      ? openReview(next, showAs === 'replay' ? 'replay' : 'player', arrival.returnTo)
      : next;
  },
};

export interface StartTools {
  library(): Library;
  tab(): SessionGame;
  supply: DealSupply;
  today(): Date;
}

/** Finds or deals the game that is asked for. */
export function startServices(tools: StartTools, send: Send<StartAction | NoticeAction>): Service[] {
  const { library, tab, supply, today } = tools;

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
    const stored = { library: library(), tab: tab(), options: asked, today: today() };
    if (namedGame(asked) === undefined) return resumeUnnamed(stored) ?? deal({ choices: {} }, asked, signal);
    const fresh = linked ?? (await deal({ choices: {} }, asked, signal));
    const arrival = resumeNamed(fresh, stored) ?? { ...fresh, named: true };
    // Without the link, the page would have gone on with the player's own game.
    const usual = linked && !arrival.resumed && resumeUnnamed({ ...stored, options: { ...options, link: undefined } });
    const putsAside = (usual && usual.game.inProgress) || leavesOwnGame(arrival, stored);
    return putsAside && hasGamesList(options) ? { notice: { code: 'put-aside' }, ...arrival } : arrival;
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
    ({ mode, game, appliedOptions }) =>
      mode.name === 'loading' && mode.request ? { request: mode.request, game, appliedOptions } : null,
    async ({ request, game, appliedOptions }, signal) => {
      const arrival = await find(request, game, appliedOptions, signal);
      if (!signal.aborted) send({ type: 'lay-out', arrival });
    },
  );
  return [findGame];
}
