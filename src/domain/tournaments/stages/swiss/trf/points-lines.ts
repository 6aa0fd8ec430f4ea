import type { GameResult, Points } from '../card';

/** The points that other programs' lines state: JaVaFo's `XXS WW=3 BW=3`, and bbpPairings' `BBW 3.0`. */

const GAMES: Readonly<Record<GameResult, readonly string[]>> = {
  win: ['W', 'WW', 'BW', 'BBW'],
  draw: ['D', 'WD', 'BD', 'BBD'],
  loss: ['L', 'WL', 'BL', 'BBL'],
};

/** Forfeits, byes and absences, whose worth here follows from that of games. */
const UNPLAYED = {
  win: ['FW', 'FPB', 'PAB', 'BBU'],
  draw: ['HPB'],
  zero: ['FL', 'ZPB', 'BBF', 'BBZ'],
};

export function isPointsLine(line: string): boolean {
  return /^(XXS|BB[DFLUWZ])\b/i.test(line);
}

function statedIn(line: string): { code: string; value: number }[] {
  const stated = isPointsLine(line)
    ? line.toUpperCase().matchAll(/\b([A-Z]{1,3})[ =]+(\d*\.?\d+)/g)
    : [];
  return Array.from(stated, ([, code = '', value]) => ({ code, value: Number(value) }));
}

/** What the lines give for each result of a game, where they say. */
export function pointsStated(lines: readonly string[]): Partial<Points> {
  const stated = lines.flatMap(statedIn);
  return Object.fromEntries(
    Object.entries(GAMES).flatMap(([result, codes]) => {
      const last = stated.findLast(({ code }) => codes.includes(code));
      return last ? [[result, last.value]] : [];
    }),
  );
}

/** Whether all that a line states is so under these points. */
export function isTrueOf(line: string, { win, draw, loss }: Points): boolean {
  const worth: [number, readonly string[]][] = [
    [win, [...GAMES.win, ...UNPLAYED.win]],
    [draw, [...GAMES.draw, ...UNPLAYED.draw]],
    [loss, GAMES.loss],
    [0, UNPLAYED.zero],
  ];
  const stated = statedIn(line);
  return (
    stated.length > 0 &&
    stated.every(({ code, value }) =>
      worth.some(([points, codes]) => points === value && codes.includes(code)),
    )
  );
}
