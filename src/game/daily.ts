// A day's deal number is its date, YYYYMMDD, in the player's own time zone.

export const dealOfDay = (day: Date): number => day.getFullYear() * 10_000 + (day.getMonth() + 1) * 100 + day.getDate();

/** The first year that the calendar shows. It keeps most numbers that only look like dates from being named as days. */
export const FIRST_YEAR = 2020;

/** The day of a deal number, if it is the daily deal of `today` or of an earlier day. */
export function dayOfDeal(deal: number | null, today: Date): Date | null {
  if (deal === null || deal < FIRST_YEAR * 10_000 || deal > dealOfDay(today)) return null;
  const day = new Date(Math.floor(deal / 10_000), (Math.floor(deal / 100) % 100) - 1, deal % 100);
  return dealOfDay(day) === deal ? day : null;
}

const dayBefore = (day: Date): Date => new Date(day.getFullYear(), day.getMonth(), day.getDate() - 1);

/** The days in a row whose deal is won, up to today. Today's does not break the streak while it can still be won. */
export function dailyStreak(wonDeals: ReadonlyMap<number, number>, today: Date): number {
  let streak = wonDeals.has(dealOfDay(today)) ? 1 : 0;
  for (let day = dayBefore(today); wonDeals.has(dealOfDay(day)); day = dayBefore(day)) streak++;
  return streak;
}
