import type { Loaded, Resemblance } from '../../document-type';
import { fail, ok, type Result } from '../../result';
import { readHeader } from '../../text/header';
import { contentLines, excerpt, firstLines, type Line } from '../../text/lines';
import { isNameTooLong, tidyName } from '../../text/names';
import { DEFAULT_SETTINGS, LETTER, SETTING_VALUES, type Settings } from '../constants';
import { readRun } from '../game/run';
import type { Level } from '../level';
import { checkName, checkRoom } from '../limits';
import { KIND_OF_LETTER, levelObject, nameBytes } from '../objects';
import type { FileProblem, LevelNotice } from '../reports';
import { readBareGrid, resemblesGrid } from './bare-grid';
import { readBoard, type Legend } from './board-lines';
import { readSections } from './sections';
import { FORMAT, VERSION } from './write';

type Reading = Result<Loaded<Level, LevelNotice>, FileProblem>;

const LEGEND: Legend = new Map([[LETTER.empty, 'empty'], ...KIND_OF_LETTER]);

/** Enough to see past the settings to `[board]`, or past the sky of a grid. */
const LINES_TO_RECOGNISE = 16;

export function recognise(text: string): Resemblance {
  const lines = firstLines(text, LINES_TO_RECOGNISE);
  if (readHeader(lines[0]?.text ?? '', FORMAT)) return 'certain';
  const isDamaged = lines.some((line) => /^(recreo\s+level\b|\[board\]$)/i.test(line.text));
  return isDamaged ? 'likely' : resemblesGrid(lines);
}

/** Reads a level file or a bare grid. */
export function read(text: string): Reading {
  const lines = contentLines(text);
  const header = lines.next().value ?? { number: 1, text: '' };
  const version = readHeader(header.text, FORMAT);
  if (version === VERSION) return readLevelFile(header, lines);
  if (version) return fail({ code: 'newer-version', version, line: header.number });

  const start = firstLines(text, LINES_TO_RECOGNISE);
  const hasBoard = start.some((line) => /^\[board\]$/i.test(line.text));
  if (!hasBoard && resemblesGrid(start) !== 'no') return readBareGrid(text);
  return fail({ code: 'bad-header', found: excerpt(header.text), line: header.number });
}

function readLevelFile(header: Line, lines: Iterable<Line>): Reading {
  const sections = readSections(header, lines);
  if (!sections.ok) return sections;
  const { settings, board, names, list, run } = sections.value;
  const head = readHead(settings.lines);
  if (!head.ok) return head;
  if (!board?.lines.length) {
    return fail({
      code: 'no-board',
      line: board?.line ?? (settings.lines.at(-1) ?? header).number,
    });
  }

  const built = readBoard(board.lines, LEGEND);
  if (!built.ok) return built;
  const level = built.value;
  level.settings = head.value.settings;
  const problem = readNames(level, names?.lines ?? []) ?? readList(level, list?.lines ?? []);
  if (problem) return fail(problem);

  const notices: LevelNotice[] = [];
  if (run) {
    const keys = run.lines.map(({ text }) => text);
    level.run = readRun(keys, level.stage());
    if (!level.run) notices.push({ code: 'run-dropped', line: run.line });
  }
  return ok({ state: level, title: head.value.title, notices });
}

interface Head {
  readonly title: string | undefined;
  readonly settings: Settings;
}

function readHead(lines: readonly Line[]): Result<Head, FileProblem> {
  let title: string | undefined;
  let settings = DEFAULT_SETTINGS;
  const seen = new Set<string>();
  for (const { text, number: line } of lines) {
    const colon = text.indexOf(':');
    const key = text.slice(0, Math.max(colon, 0)).trim().toLowerCase();
    const value = text.slice(colon + 1).trim();
    if (seen.has(key)) return fail({ code: 'repeated', found: key, line });
    seen.add(key);

    if (key === 'name') {
      if (isNameTooLong(value)) return fail({ code: 'name-too-long', found: excerpt(value), line });
      title = tidyName(value) || undefined;
    } else if (isSetting(key)) {
      const choice = SETTING_VALUES[key].find((known) => known === value.toLowerCase());
      if (!choice) return fail({ code: 'bad-setting', setting: key, found: excerpt(value), line });
      settings = { ...settings, [key]: choice };
    } else {
      return fail({ code: 'unknown-setting', found: excerpt(text), line });
    }
  }
  return ok({ title, settings });
}

function isSetting(key: string): key is keyof Settings {
  return Object.hasOwn(SETTING_VALUES, key);
}

function readNames(level: Level, lines: readonly Line[]): FileProblem | undefined {
  const { board } = level;
  for (const { text, number: line } of lines) {
    const place = /^(\d{1,9})\s+(\d{1,9})\s+/.exec(text);
    if (!place) return { code: 'bad-name-line', found: excerpt(text), line };
    const [row, column] = [Number(place[1]), Number(place[2])];
    const isCell = row >= 1 && row <= board.rows && column >= 1 && column <= board.columns;
    const object = isCell ? board.get(row - 1, column - 1) : undefined;
    if (!object) return { code: 'nothing-to-name', row, column, line };
    if (object.name) return { code: 'repeated', found: `${row} ${column}`, line };

    const name = readName(text.slice(place[0].length));
    const problem = checkName(level, name, nameBytes(name));
    if (problem) return { ...problem, line };
    board.set(row - 1, column - 1, levelObject(object.kind, name));
  }
  return undefined;
}

function readList(level: Level, lines: readonly Line[]): FileProblem | undefined {
  for (const { text, number: line } of lines) {
    const kind = /^\S(\s|$)/.test(text) ? KIND_OF_LETTER.get(text.charAt(0)) : undefined;
    if (!kind) return { code: 'bad-list-line', found: excerpt(text), line };
    const object = levelObject(kind, readName(text.slice(1).trim()));
    const problem = checkRoom(level, object, 1);
    if (problem) return { ...problem, line };
    level.list.append(object);
  }
  return undefined;
}

/** A name past the limit is about to be refused, so no time is spent on tidying it. */
function readName(text: string): string {
  return text && !isNameTooLong(text) ? tidyName(text) : text;
}
