/** What the estimates suppose: a match and the change-over, on up to three courts. */
export const MINUTES_A_TURN = 15;

export function courtsFor(count: number): number {
  return Math.max(1, Math.min(3, Math.floor(count / 2)));
}
