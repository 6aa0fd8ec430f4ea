import { KEY_SYNTAX, plainText, type BenchKey } from '../keys';
import type { Phrase } from '../playback/lesson';

/** Where a typed answer stops making sense. `found` is empty at its end. */
export class Unreadable extends Error {
  constructor(
    readonly at: number,
    readonly found: string,
    readonly expected: Phrase,
  ) {
    super(`Expected ${expected[0]}`);
  }
}

const TOKEN = /"[^"]*"|->|[()[\]/:"→]|(?:(?!->)[^\s,;()[\]/:"→])+/g;
const A_KEY: Phrase = ['one of this exercise’s keys', 'una de las claves del ejercicio'];

/** The known key that a text spells. Its case matters only if two keys differ in nothing else. */
export function keyAmong(text: string, known: readonly BenchKey[]): BenchKey | undefined {
  const typed = /^-?\d{1,15}$/.test(text) ? [Number(text)] : KEY_SYNTAX.read(text);
  const key = 'wrong' in typed ? text : (typed[0] ?? text);
  if (known.includes(key)) return key;
  const alike = new Set(
    known.filter((each) => String(each).toLowerCase() === String(key).toLowerCase()),
  );
  return alike.size === 1 ? [...alike][0] : undefined;
}

/** The pieces of a typed answer, one at a time. Commas, semicolons and arrows only separate. */
export class AnswerReader {
  private readonly tokens: { readonly text: string; readonly at: number }[];
  private position = 0;

  constructor(
    private readonly text: string,
    private readonly known: readonly BenchKey[],
    ignored: readonly string[] = [],
  ) {
    this.tokens = [
      ...plainText(text)
        .replace(/\.\s*$/, '')
        .matchAll(TOKEN),
    ]
      .map((match) => ({ text: match[0], at: match.index }))
      .filter((token) => !['->', '→', ...ignored].includes(token.text));
  }

  get isDone(): boolean {
    return this.position >= this.tokens.length;
  }

  peek(ahead = 0): string {
    return this.tokens[this.position + ahead]?.text ?? '';
  }

  /** Moves on if the next piece is one of these. */
  take(...options: string[]): boolean {
    const isNext = !this.isDone && options.includes(this.peek());
    if (isNext) this.position++;
    return isNext;
  }

  /** Takes the next piece as a key. `text` is that piece without any suffix. */
  key(text = this.peek()): BenchKey {
    const key = keyAmong(text, this.known) ?? this.fail(A_KEY);
    this.position++;
    return key;
  }

  fail(expected: Phrase): never {
    throw new Unreadable(this.tokens[this.position]?.at ?? this.text.length, this.peek(), expected);
  }
}
