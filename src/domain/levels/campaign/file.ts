// A game's file is a few lines of its own, then each level's whole file, then a last line.
import type { Loaded, Resemblance } from '../../document-type';
import { fail, ok, type Report, type Result } from '../../result';
import { hashText } from '../../text/hash';
import { readHeader, writeHeader } from '../../text/header';
import { contentLines, excerpt, firstLines, type Line } from '../../text/lines';
import { isNameTooLong, tidyName } from '../../text/names';
import { read as readLevel } from '../files/read';
import { FORMAT as LEVEL_FORMAT, writeLines } from '../files/write';
import type { Level } from '../level';
import type { FileProblem, LevelNotice } from '../problems';
import type { KeptRun } from '../records';
import { Campaign } from './campaign';
import { MOST_GAME_LEVELS } from './constants';

const FORMAT = 'game';
const VERSION = 1;
const END = 'end of game';

export type CampaignProblem =
  | FileProblem
  | { readonly code: 'name-too-long'; readonly found: string }
  | { readonly code: 'too-many-levels'; readonly line?: number }
  | { readonly code: 'file-full' }
  | { readonly code: 'game-newer'; readonly line: number; readonly version: number }
  | {
      readonly code: 'bad-game-header' | 'bad-game-line' | 'bad-level-start';
      readonly line: number;
      readonly found: string;
    };

export type CampaignNotice =
  LevelNotice | { readonly code: 'no-game-end' | 'after-game-end'; readonly line: number };

export function recogniseCampaign(text: string): Resemblance {
  const first = firstLines(text, 1)[0]?.text ?? '';
  if (readHeader(first, FORMAT)) return 'certain';
  return /^recreo\s+game\b/i.test(first) ? 'likely' : 'no';
}

export function writeCampaign(
  { key, author, levels }: Campaign,
  title: string,
  runsOf = (level: Level): readonly KeptRun[] => level.runs,
): string {
  const fields = Object.entries({ name: title, author, key }).filter(([, value]) => value);
  const head = [writeHeader(FORMAT, VERSION), ...fields.map((field) => field.join(': '))];
  const files = levels.map(({ level, title: own }) => writeLines(level, own, runsOf(level)));
  return `${[head, ...files, [END]].map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function readFields(lines: readonly Line[]): Result<Map<string, string>, CampaignProblem> {
  const fields = new Map<string, string>();
  for (const { text, number: line } of lines) {
    const [, written, value = ''] = /^(name|author|key)\s*:\s*(.*)$/i.exec(text) ?? [];
    const field = written?.toLowerCase();
    if (!field) return fail({ code: 'bad-game-line', found: excerpt(text), line });
    if (fields.has(field)) return fail({ code: 'repeated', found: field, line });
    if (isNameTooLong(value)) return fail({ code: 'name-too-long', found: excerpt(value), line });
    if (value) fields.set(field, tidyName(value));
  }
  return ok(fields);
}

interface Outline {
  readonly head: Line[];
  /** The first line of each level. */
  readonly starts: number[];
  /** The line after the last level's. */
  readonly end: number;
  readonly notices: CampaignNotice[];
}

function outlineOf(
  header: Line,
  lines: Generator<Line, undefined>,
): Result<Outline, CampaignProblem> {
  const [head, starts]: [Line[], number[]] = [[], []];
  let last = header.number;
  for (const line of lines) {
    last = line.number;
    if (line.text.toLowerCase().replace(/\s+/g, ' ') === END) {
      const after = lines.next().value;
      const notices: CampaignNotice[] = after
        ? [{ code: 'after-game-end', line: after.number }]
        : [];
      return ok({ head, starts, end: last, notices });
    }
    if (readHeader(line.text, LEVEL_FORMAT)) starts.push(last);
    else if (starts.length === 0) head.push(line);
    if (starts.length > MOST_GAME_LEVELS) return fail({ code: 'too-many-levels', line: last });
  }
  return ok({ head, starts, end: last + 1, notices: [{ code: 'no-game-end', line: last }] });
}

export function readCampaign(
  text: string,
): Result<Loaded<Campaign, CampaignNotice>, CampaignProblem> {
  const lines = contentLines(text);
  const header = lines.next().value ?? { number: 1, text: '' };
  const version = readHeader(header.text, FORMAT);
  if (!version)
    return fail({ code: 'bad-game-header', found: excerpt(header.text), line: header.number });
  if (version > VERSION) return fail({ code: 'game-newer', version, line: header.number });
  const outline = outlineOf(header, lines);
  if (!outline.ok) return outline;
  const { head, starts, end, notices } = outline.value;
  const fields = readFields(head);
  if (!fields.ok) return fields;

  const [title, author = '', key] = ['name', 'author', 'key'].map((name) => fields.value.get(name));
  const campaign = new Campaign(key ?? hashText(`${title ?? ''}\n${author}`).toString(16), author);
  const all = text.split('\n');
  for (const [id, start] of starts.entries()) {
    const inGame = <Told extends Report>(told: Told): Told =>
      told.line === undefined ? told : { ...told, line: told.line + start - 1 };
    const read = readLevel(`${all.slice(start - 1, (starts[id + 1] ?? end) - 1).join('\n')}\n`);
    if (!read.ok) return fail(inGame(read.problem));
    for (const notice of read.value.notices.map(inGame)) {
      // It would be the next level, whose first line is damaged.
      if (notice.code === 'text-after-end') {
        const found = excerpt(all[notice.line - 1]?.trim() ?? '');
        return fail({ code: 'bad-level-start', line: notice.line, found });
      }
      if ('line' in notice || !notices.some(({ code }) => code === notice.code))
        notices.push(notice);
    }
    campaign.insert({ id, title: read.value.title ?? '', level: read.value.state });
  }
  return ok({ state: campaign, title, notices });
}
