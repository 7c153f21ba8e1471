// What the page and its server must agree on.

export const SUITS = 2;
export const FREE_HINTS = 3;
