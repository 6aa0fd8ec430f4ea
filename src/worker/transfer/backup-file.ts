import * as v from 'valibot';
import { LIMITS } from '../../domain/constants';
import { readHeader, writeHeader } from '../../domain/text/header';
import { excerpt, firstLines, type Line } from '../../domain/text/lines';
import { Refusal, type Problem } from '../problems';
import { entrySchema, versionSchema } from '../storage/record';
import { fitTitle } from '../storage/titles';
import { decodeFile } from './decode';

/*
 * `recreo backup 2`, one JSON object a line for each document, earlier version or device value,
 * then `end` and their number. It is read a line at a time, so the size limit binds each document
 * and not the whole file.
 */
const VERSION = 2;
const HEAD_BYTES = 1_024;

const documentSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ ...entrySchema.entries, text: v.string(), annex: v.optional(v.string()) }),
);

const deviceSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ device: v.string(), value: v.unknown() }),
);

const versionLineSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    ...v.pick(versionSchema, ['time', 'reason', 'name']).entries,
    versionOf: v.string(),
    text: v.string(),
  }),
);

const titledSchema = v.pipe(v.string(), v.parseJson(), v.object({ title: v.string() }));

export type DeviceLine = v.InferOutput<typeof deviceSchema>;
export type VersionLine = v.InferOutput<typeof versionLineSchema>;
export type BackedUp = v.InferOutput<typeof documentSchema>;

/** ASCII only, so that the file survives being saved again in any encoding. */
export function writeBackupLine(content: BackedUp | VersionLine | DeviceLine): Blob {
  const json = JSON.stringify(content).replace(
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
  const [first] = firstLines((await decodeFile(file.slice(0, HEAD_BYTES))).text, 1);
  return readHeader(first?.text ?? '', 'backup') !== undefined;
}

/** The trimmed lines that hold something. */
async function* linesOf(file: Blob): AsyncGenerator<Line> {
  const { encoding } = await decodeFile(file.slice(0, HEAD_BYTES));
  const reader = file.stream().pipeThrough(new TextDecoderStream(encoding)).getReader();
  let [number, unfinished, endedOnReturn] = [1, '', false];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    // A CRLF may be split between two parts.
    const text: string = endedOnReturn ? part.value.replace(/^\n/, '') : part.value;
    endedOnReturn = text.endsWith('\r');
    const [first = '', ...others] = text.split(/\r\n?|\n/);
    unfinished += first;
    for (const next of others) {
      if (unfinished.trim()) yield { number, text: unfinished.trim() };
      [number, unfinished] = [number + 1, next];
    }
  }
  if (unfinished.trim()) yield { number, text: unfinished.trim() };
}

export function parseBackupLine({ number: line, text }: Line): BackedUp | VersionLine | DeviceLine {
  const { success, output } = v.safeParse(
    v.union([documentSchema, versionLineSchema, deviceSchema]),
    text,
  );
  if (!success) {
    const { success: hasTitle, output: named } = v.safeParse(titledSchema, text);
    throw new Refusal(
      hasTitle
        ? { code: 'backup-unknown-document', line, title: fitTitle(named.title) }
        : { code: 'backup-bad-line', line, found: excerpt(text) },
    );
  }
  if ('text' in output && new Blob([output.text]).size > LIMITS.fileBytes) {
    throw new Refusal({ code: 'backup-too-large', line });
  }
  return output;
}

/** Visits each line in a file that `isBackup` accepts. Says so if it was cut off. */
export async function readBackup(
  file: Blob,
  visit: (line: Line) => Promise<void>,
): Promise<Problem | undefined> {
  let [count, last, ended] = [0, 0, false];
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
      await visit(line);
    }
  }
  return ended ? undefined : { code: 'backup-cut-off', line: last };
}
