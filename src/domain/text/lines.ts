export interface Line {
  /** From 1, counting blank lines, as an editor shows it. */
  readonly number: number;
  readonly text: string;
}

const LINE_BREAK = 0x0a;

export function countLineBreaks(text: string, from = 0, to = text.length): number {
  let count = 0;
  for (let index = from; index < to; index++) if (text.charCodeAt(index) === LINE_BREAK) count++;
  return count;
}

/** The trimmed lines that hold something. Lazy, so a reader can stop at a limit. */
export function* contentLines(text: string): Generator<Line, undefined> {
  // One search passes any number of blank lines.
  const content = /\S[^\n]*/g;
  let [number, counted] = [1, 0];
  for (let found = content.exec(text); found; found = content.exec(text)) {
    number += countLineBreaks(text, counted, found.index);
    counted = content.lastIndex;
    yield { number, text: found[0].trimEnd() };
  }
}

/** The first few lines that hold something: enough to tell what a file is. */
export function firstLines(text: string, count: number): Line[] {
  const lines: Line[] = [];
  for (const line of contentLines(text)) {
    if (lines.push(line) === count) break;
  }
  return lines;
}

const EXCERPT_LENGTH = 60;

/** What a refusal quotes as found: short, whatever the file held. */
export function excerpt(text: string): string {
  const characters = Array.from(text.slice(0, 2 * EXCERPT_LENGTH + 1));
  if (characters.length <= EXCERPT_LENGTH) return text;
  return `${characters.slice(0, EXCERPT_LENGTH).join('')}…`;
}
