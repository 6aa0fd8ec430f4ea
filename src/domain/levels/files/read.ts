import type { Loaded, Resemblance } from '../../document-type';
import { fail, ok, type Result } from '../../result';
import { readHeader } from '../../text/header';
import { contentLines, excerpt, firstLines, type Line } from '../../text/lines';
import { isNameTooLong, tidyName } from '../../text/names';
import { DEFAULT_SETTINGS, LETTER, SETTING_VALUES, type LevelSettings } from '../constants';

import type { Level } from '../level';
import { checkChange, checkRoom, checkText } from '../limits';
import { KIND_OF_LETTER, levelObject, ObjectCounts, type LevelObject } from '../objects';
import type { FileProblem, LevelNotice } from '../problems';
import { readBareGrid, resemblesGrid } from './bare-grid';
import { readBoard, type Legend } from './board-lines';
import { readObjectSettings } from './object-settings';
import { readRuns } from './runs';
import { readSections, type Sections } from './sections';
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
  if (version && version <= VERSION) {
    return readLevelFile(header, lines, {
      hasEndLine: version > 1,
      hasLineEnd: text.slice(text.trimEnd().length).includes('\n'),
    });
  }
  if (version) return fail({ code: 'newer-version', version, line: header.number });

  const start = firstLines(text, LINES_TO_RECOGNISE);
  const hasBoard = start.some((line) => /^\[board\]$/i.test(line.text));
  if (!hasBoard && resemblesGrid(start) !== 'no') return readBareGrid(text);
  return fail({ code: 'bad-header', found: excerpt(header.text), line: header.number });
}

/** The signs by which a whole file is told from one that was cut short. */
interface Ending {
  /** Its version closes with a line of its own. */
  readonly hasEndLine: boolean;
  /** Its last line is followed by a line break. */
  readonly hasLineEnd: boolean;
}

function endingNotices(sections: Sections, { hasEndLine, hasLineEnd }: Ending): LevelNotice[] {
  const { last, board, hasEnd, afterEnd, runs } = sections;
  if (afterEnd) return [{ code: 'text-after-end', line: afterEnd }];
  if (hasEnd) return [];
  const line = last.lines.at(-1)?.number ?? last.line;
  if (hasEndLine) return [{ code: 'no-end', line }];
  // A row as long as the one above it is whole, and a run that was cut does not win.
  const isChecked = (last === board && last.lines.length > 1) || runs.includes(last);
  return hasLineEnd || isChecked ? [] : [{ code: 'maybe-cut', line }];
}

function readLevelFile(header: Line, lines: Iterable<Line>, ending: Ending): Reading {
  const sections = readSections(header, lines);
  if (!sections.ok) return sections;
  const { board, names } = sections.value;
  const headLines = sections.value.head.lines;
  const head = readHead(headLines);
  if (!head.ok) return head;
  if (!board?.lines.length) {
    return fail({
      code: 'no-board',
      line: board?.line ?? (headLines.at(-1) ?? header).number,
    });
  }

  const built = readBoard(board.lines, LEGEND);
  if (!built.ok) return built;
  const level = built.value;
  level.settings = head.value.settings;
  const problem = readNames(level, names?.lines ?? []);
  const rest = problem ? fail(problem) : readListAndRuns(level, sections.value);
  if (!rest.ok) return rest;
  const notices = [...endingNotices(sections.value, ending), ...rest.value];
  return ok({ state: level, title: head.value.title, notices });
}

/** Completes a level whose board is in place: its list, its objects' settings and its runs. */
export function readListAndRuns(
  level: Level,
  sections: Sections,
): Result<LevelNotice[], FileProblem> {
  const listed: LevelObject[] = [];
  const problem =
    readList(level, listed, sections.list?.lines ?? []) ??
    readObjectSettings(level, listed, sections.settings?.lines ?? []);
  if (problem) return fail(problem);
  for (const object of listed) level.list.append(object);
  const tooLarge = checkText(level, 0);
  if (tooLarge) return fail({ ...tooLarge, line: sections.settings?.line ?? 1 });

  const { runs, notices } = readRuns(sections.runs, level.layout());
  level.runs = runs;
  return ok(notices);
}

interface Head {
  readonly title: string | undefined;
  readonly settings: LevelSettings;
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

function isSetting(key: string): key is keyof LevelSettings {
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

    const named = levelObject(object.kind, tidyName(text.slice(place[0].length)));
    const problem = checkChange(level, object, named);
    if (problem) return { ...problem, line };
    board.set(row - 1, column - 1, named);
  }
  return undefined;
}

function readList(
  level: Level,
  listed: LevelObject[],
  lines: readonly Line[],
): FileProblem | undefined {
  const totals = new ObjectCounts();
  for (const { text, number: line } of lines) {
    const kind = /^\S(\s|$)/.test(text) ? KIND_OF_LETTER.get(text.charAt(0)) : undefined;
    if (!kind) return { code: 'bad-list-line', found: excerpt(text), line };
    const object = levelObject(kind, tidyName(text.slice(1)));
    const problem = checkRoom({ board: level.board, list: { totals } }, object, 1);
    if (problem) return { ...problem, line };
    listed.push(object);
    totals.add(object, 1);
  }
  return undefined;
}
