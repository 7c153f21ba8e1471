export const WEEK = 7;
/** Always six, so that the buttons stay where they are from month to month. */
const WEEKS_SHOWN = 6;

type WeekLocale = Intl.Locale & { getWeekInfo?(): { firstDay: number }; weekInfo?: { firstDay: number } };

/** The weekday on which the player's week starts, with 0 for Sunday. Monday where the browser does not say. */
function firstWeekday(): number {
  try {
    const locale: WeekLocale = new Intl.Locale(navigator.language);
    return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) % WEEK;
  } catch {
    return 1;
  }
}

/** The days of whole weeks, from the week in which the month of `day` begins. */
export function weeksOf(day: Date): Date[] {
  const [year, month] = [day.getFullYear(), day.getMonth()];
  const blanks = (new Date(year, month, 1).getDay() - firstWeekday() + WEEK) % WEEK;
  return Array.from({ length: WEEKS_SHOWN * WEEK }, (_, index) => new Date(year, month, 1 + index - blanks));
}
