import { LIMITS } from '../../domain/constants';
import { readHeader, writeHeader } from '../../domain/text/header';
import {
  contentLines,
  countLineBreaks,
  excerpt,
  firstLines,
  type Line,
} from '../../domain/text/lines';
import { decode, wideEncodingOf } from './decode';
import { Refusal } from './problems';
import { bytesOf } from './reading';
import { isEntry, type Entry } from './record';

/*
 * `recreo backup 1`, one JSON object a line for each document, then `end` and their number. It is
 * read a line at a time, so the size limit binds each document and not the whole file.
 */
const VERSION = 1;
const HEAD_BYTES = 1_024;
/** Escaping makes a byte of a document at most three characters; the rest is for the annex. */
const LONGEST_LINE = 4 * LIMITS.fileBytes;

export interface BackedUp extends Entry {
  /** As exported. */
  readonly text: string;
  readonly annex?: string | undefined;
}

/** ASCII only, so that the file survives being saved again in any encoding. */
export function writeBackupLine({ id, kind, title, updated, binned, text, annex }: BackedUp): Blob {
  const json = JSON.stringify({ id, kind, title, updated, binned, text, annex }).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return new Blob([json, '\n']);
}

export function writeBackup(lines: readonly Blob[]): Blob {
  const parts = [`${writeHeader('backup', VERSION)}\n`, ...lines, `end ${lines.length}\n`];
  return new Blob(parts, { type: 'text/plain' });
}

export async function isBackup(file: Blob): Promise<boolean> {
  const [first] = firstLines(decode(await bytesOf(file.slice(0, HEAD_BYTES))), 1);
  return readHeader(first?.text ?? '', 'backup') !== undefined;
}

async function* linesOf(file: Blob): AsyncGenerator<Line> {
  const encoding = wideEncodingOf(await bytesOf(file.slice(0, HEAD_BYTES)));
  const reader = file.stream().pipeThrough(new TextDecoderStream(encoding)).getReader();
  let [number, open, endedOnReturn] = [1, '', false];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    // A CRLF may be split between two parts.
    const text: string = endedOnReturn ? part.value.replace(/^\n/, '') : part.value;
    endedOnReturn = text.endsWith('\r');
    const plain = text.replace(/\r\n?/g, '\n');
    const end = plain.lastIndexOf('\n') + 1;
    if (end > 0) {
      for (const line of contentLines(open + plain.slice(0, end))) {
        yield { number: number + line.number - 1, text: line.text };
      }
      [number, open] = [number + countLineBreaks(plain), ''];
    }
    open += plain.slice(end);
    if (open.length > LONGEST_LINE) throw new Refusal({ code: 'backup-too-large', line: number });
  }
  if (open.trim()) yield { number, text: open.trim() };
}

function readDocument({ number: line, text }: Line): BackedUp {
  const problem = { code: 'backup-bad-line', line, found: excerpt(text) } as const;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Refusal(problem, error);
  }
  if (!isEntry(value) || !('text' in value) || typeof value.text !== 'string') {
    throw new Refusal(problem);
  }
  if (new Blob([value.text]).size > LIMITS.fileBytes) {
    throw new Refusal({ code: 'backup-too-large', line });
  }
  const annex = 'annex' in value && typeof value.annex === 'string' ? value.annex : undefined;
  return { ...value, text: value.text, annex };
}

/** The documents of a file that `isBackup` accepts, each with its line. */
export async function* readBackup(file: Blob): AsyncGenerator<[document: BackedUp, line: number]> {
  let [count, last] = [0, 0];
  let ended = false;
  for await (const line of linesOf(file)) {
    const [isFirst, { number, text }] = [last === 0, line];
    last = number;
    if (isFirst) {
      const version = readHeader(text, 'backup') ?? VERSION;
      if (version > VERSION) throw new Refusal({ code: 'backup-newer', line: number, version });
    } else if (/^end\s+\d+$/.test(text)) {
      ended = Number(text.slice('end'.length)) === count;
    } else {
      [count, ended] = [count + 1, false];
      yield [readDocument(line), number];
    }
  }
  if (!ended) throw new Refusal({ code: 'backup-cut-off', line: last });
}
