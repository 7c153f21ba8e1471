/** The names whose values are truthy, for a `class` attribute. */
export const classNames = (states: Record<string, unknown>): string =>
  Object.keys(states)
    .filter((name) => states[name])
    .join(' ');
