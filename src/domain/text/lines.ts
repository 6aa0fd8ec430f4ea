export interface Line {
  /** From 1, counting blank lines, as an editor shows it. */
  readonly number: number;
  readonly text: string;
}

/** The trimmed lines that hold something. Lazy, so a reader can stop at a limit. */
export function* contentLines(text: string): Generator<Line, undefined> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const lineBreak = text.indexOf('\n', start);
    const end = lineBreak < 0 ? text.length : lineBreak;
    if (end > start) {
      const trimmed = text.slice(start, end).trim();
      if (trimmed) yield { number, text: trimmed };
    }
    start = end + 1;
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
