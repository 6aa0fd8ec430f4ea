export interface Line {
  /** From 1, counting blank lines, as an editor shows it. */
  readonly number: number;
  readonly text: string;
}

/** The text that every reader takes: composed, with LF line ends and no BOM. */
export function normalise(text: string): string {
  return text
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n')
    .normalize('NFC');
}

export function countLineBreaks(text: string, from = 0, to = text.length): number {
  return text.slice(from, to).split('\n').length - 1;
}

/** The trimmed lines that hold something. Lazy, so a reader can stop at a limit. */
export function* contentLines(text: string): Generator<Line, undefined> {
  let number = 0;
  for (const [line] of text.matchAll(/[^\n]*\n?/g)) {
    number++;
    if (line.trim()) yield { number, text: line.trim() };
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
