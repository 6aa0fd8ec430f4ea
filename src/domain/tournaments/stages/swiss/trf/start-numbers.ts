/** Some of the lines that we only write back name players by start number, which can change here. */

/** Where those numbers are in each such line: teams, acceleration, forbidden pairs and absences. */
const COLUMNS: Readonly<Record<string, readonly [first: number, last?: number]>> = {
  '013': [37],
  '240': [11],
  '260': [13],
  '310': [74],
  XXA: [5, 8],
  XXP: [4],
  XXZ: [4],
};

/** The line with each start number replaced, in the columns that it had. One that is gone becomes 0. */
export function withStartNumbers(line: string, change: (start: number) => number): string {
  const code = line.slice(0, 3).toUpperCase();
  const [first, last = Infinity] = (Object.hasOwn(COLUMNS, code) && COLUMNS[code]) || [Infinity];
  return line.replace(/( *)(\d+)/g, (whole, spaces: string, digits: string, at: number) => {
    const end = at + whole.length;
    const start = end < first || end > last ? Number(digits) : change(Number(digits));
    if (start === Number(digits)) return whole;
    const written = digits.startsWith('0') ? String(start).padStart(digits.length, '0') : start;
    return `${spaces && ' '}${written}`.padStart(whole.length);
  });
}

export function startNumbersIn(lines: readonly string[]): Set<number> {
  const found = new Set<number>();
  for (const line of lines) {
    withStartNumbers(line, (start) => {
      found.add(start);
      return start;
    });
  }
  return found;
}
