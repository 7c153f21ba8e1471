// After steady wins, the win panel suggests one more suit. docs/playing.md gives the rule.

import type { TableModel } from '../../game/model.js';
import { SETTING_VALUES, type Settings } from '../../game/settings.js';
import { RECENT_GAMES } from '../../game/statistics.js';

const FIRST_STREAK = 3;
/** A player who passes is asked again only this seldom. */
const LATER_STREAKS = 10;

export function suitsToSuggest({
  achievement,
  game,
  library,
  fixedSettings,
}: TableModel): Settings['suits'] | undefined {
  const streak = achievement?.streak ?? 0;
  const isSteady = streak === FIRST_STREAK || (streak > 0 && streak % LATER_STREAKS === 0);
  if (!isSteady || fixedSettings.includes('suits')) return undefined;
  const hasTriedMore = library.summary.outcomes.slice(-RECENT_GAMES).some(({ suits }) => suits > game.suits);
  return hasTriedMore ? undefined : SETTING_VALUES.suits.find((suits) => suits > game.suits);
}
