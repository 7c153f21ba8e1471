// The search works in the log-odds of winning. People and averages need a chance.

/** Keeps a chance short of 0 and 1, so that it has log-odds. */
const MAX_LOG_ODDS: f32 = 12;

export function chanceOf(logOdds: f32): f32 {
  return 1 / (1 + Mathf.exp(-max(min(logOdds, MAX_LOG_ODDS), -MAX_LOG_ODDS)));
}

export function logOddsOf(chance: f32): f32 {
  return Mathf.log(chance / (<f32>1 - chance));
}

/** For each suit count, a slope and an offset. `npm run bench -- hints` fits them. */
const CALIBRATION = memory.data<f32>([1.03, 0.3, 1.05, 0.25, 1.1, 0.45, 1.07, 0.7]);

/**
 * The chance of winning by following the hints from a plan of this value. The network alone is too gloomy, because it
 * learned from games that were searched less deeply.
 */
export function calibratedChance(value: f32, suits: i32): f32 {
  assert(suits >= 1 && suits <= 4);
  const pair = CALIBRATION + (suits - 1) * 2 * sizeof<f32>();
  return chanceOf(value * load<f32>(pair) + load<f32>(pair, sizeof<f32>()));
}

/**
 * What a plan really loses to the best, in log-odds. Scores overstate it, since the search spends itself on the best
 * plan. Most of all they overstate it for a plan that turns a card before the last row, when the best can often still follow.
 * `npm run bench -- gaps` checks these shares.
 */
export function calibratedGap(scoreGap: f32, canCatchUp: bool): f32 {
  return scoreGap * (canCatchUp ? 0.35 : 0.6);
}
