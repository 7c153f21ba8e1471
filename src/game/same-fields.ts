/** Whether two plain objects hold identical values under the same names. */
export function sameFields<Fields extends object>(a: Fields, b: Fields): boolean {
  for (const name in a) if (a[name] !== b[name]) return false;
  for (const name in b) if (!(name in a)) return false;
  return true;
}
