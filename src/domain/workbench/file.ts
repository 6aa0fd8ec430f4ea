/** The workbench's text file, which docs/workbench.md describes. */
import type { Loaded, Resemblance } from '../document-type';
import { fail, ok, type Report, type Result } from '../result';
import { STRUCTURE_NAMES, STRUCTURES } from '../structures/registry';
import { readHeader, writeHeader } from '../text/header';
import { contentLines, excerpt, firstLines, type Line } from '../text/lines';
import {
  checkSetup,
  companionsOf,
  conventionsOf,
  defaultSetup,
  nameAmong,
  readConvention,
  readPreset,
  readStructure,
  squeeze,
  withConventions,
} from './conventions';
import { ListChecker, readOperation, splitName, writeOperation } from './operations';
import type { BenchNotice, BenchProblem } from './problems';
import type { Bench, BenchSetup, ListedOperation } from './stored/schema';

const FORMAT = 'workbench';
const VERSION = 1;

/** The settings that are not conventions. */
const GENERAL = {
  title: ['título'],
  structure: ['estructura'],
  beside: ['al lado'],
  preset: ['libro'],
};

export interface Setting extends Line {
  readonly name: string;
  readonly general: keyof typeof GENERAL | undefined;
  readonly value: string;
}

export function settingIn(line: Line): Setting | undefined {
  const [, name, value = ''] = /^(\p{L}[\p{L} _-]{0,40}?)\s*[:=：]\s*(.*)$/u.exec(line.text) ?? [];
  return name
    ? { ...line, name, value, general: nameAmong(name, GENERAL, (others) => others) }
    : undefined;
}

/** Without comments, and without the empty cells that a spreadsheet leaves after a line. */
export function* meaningfulLines(text: string): Generator<Line, undefined> {
  for (const line of contentLines(text)) {
    let end = line.text.length;
    while (!/^title/i.test(line.text) && /[\s,;]/.test(line.text.charAt(end - 1))) end--;
    if (end > 0 && !/^(#|\/\/)/.test(line.text)) yield { ...line, text: line.text.slice(0, end) };
  }
}

export function isEnd({ text }: Line): boolean {
  return text.length < 6 && /^(end|fin)$/.test(squeeze(text));
}

export function recognise(text: string): Resemblance {
  const first = meaningfulLines(text).next().value?.text ?? '';
  if (/^recreo\s+workbench\b/i.test(first)) return 'certain';
  return firstLines(text, 5).some((line) => settingIn(line)?.general === 'structure')
    ? 'likely'
    : 'no';
}

export function at<Value, Problem extends Report>(
  { number }: Line,
  result: Result<Value, Problem>,
): Result<Value, Problem> {
  return result.ok ? result : fail({ ...result.problem, line: number });
}

/** A preset goes first, wherever it is written, so that the other lines can depart from it. */
export function readSetup(
  start: BenchSetup,
  settings: readonly Setting[],
): Result<BenchSetup, BenchProblem> {
  let setup = start;
  const seen = new Set<string>();
  for (const line of settings.toSorted(
    (a, b) => Number(b.general === 'preset') - Number(a.general === 'preset'),
  )) {
    const changes =
      line.general === 'preset'
        ? readPreset(setup, line.value)
        : readConvention(setup, line.name, line.value);
    if (!changes.ok) return at(line, changes);
    const name = line.general ?? Object.keys(changes.value).join();
    if (seen.has(name)) return at(line, fail({ code: 'repeated-setting', found: line.name }));
    seen.add(name);
    setup = withConventions(setup, changes.value);
  }
  const last = settings.at(-1);
  return last ? at(last, checkSetup(setup)) : ok(setup);
}

/** The conventions after `beside` are those of the second structure. */
function readSetups(
  settings: readonly Setting[],
  first: Setting,
): Result<Bench['setups'], BenchProblem> {
  const twice = settings.find(
    ({ general }, index) =>
      general &&
      general !== 'preset' &&
      settings.findIndex((other) => other.general === general) < index,
  );
  if (twice) return at(twice, fail({ code: 'repeated-setting', found: twice.name }));
  const beside = settings.find(({ general }) => general === 'beside');
  const own = settings.filter(({ general }) => !general || general === 'preset');
  const isSecond = ({ number }: Line): boolean => beside !== undefined && number > beside.number;

  const structure = at(first, readStructure(first.value));
  if (!structure.ok) return structure;
  const main = readSetup(
    defaultSetup(structure.value),
    own.filter((line) => !isSecond(line)),
  );
  if (!main.ok || !beside) return main.ok ? ok([main.value]) : main;
  const other = at(beside, readStructure(beside.value, companionsOf(structure.value)));
  if (!other.ok) return other;
  const second = readSetup(defaultSetup(other.value), own.filter(isSecond));
  return second.ok ? ok([main.value, second.value]) : second;
}

/** `delete: successor` is a setting, but `insert: 1 2` and `delete: 4` are operations. */
function isOperation(setting: Setting, named: Setting | undefined): boolean {
  const structure = named && readStructure(named.value);
  if (setting.general || !structure?.ok) return false;
  const isConvention =
    nameAmong(setting.name, STRUCTURES[structure.value].conventions) !== undefined;
  return (
    splitName(structure.value, setting.name) !== undefined &&
    (!isConvention || /^-?\d/.test(setting.value))
  );
}

export function read(text: string): Result<Loaded<Bench, BenchNotice>, BenchProblem> {
  const lines = meaningfulLines(text);
  const header = lines.next().value ?? { number: 1, text: '' };
  const version = readHeader(header.text, FORMAT);
  if (version === undefined)
    return at(header, fail({ code: 'bad-header', found: excerpt(header.text) }));
  if (version > VERSION) return at(header, fail({ code: 'newer-version', version }));

  const settings: Setting[] = [];
  let named: Setting | undefined;
  let line = lines.next().value;
  for (; line; line = lines.next().value) {
    const setting = settingIn(line);
    if (!setting || isOperation(setting, named)) break;
    settings.push(setting);
    if (setting.general === 'structure') named ??= setting;
  }
  if (!named)
    return at(
      line ?? header,
      fail({ code: 'unknown-structure', found: '', expected: STRUCTURE_NAMES }),
    );
  const setups = readSetups(settings, named);
  if (!setups.ok) return setups;

  const [{ structure }] = setups.value;
  const checker = new ListChecker(structure);
  const operations: ListedOperation[] = [];
  for (; line && !isEnd(line); line = lines.next().value) {
    const setting = settingIn(line);
    if (setting && !isOperation(setting, named))
      return at(line, fail({ code: 'setting-too-late', found: excerpt(line.text) }));
    const operation = readOperation(structure, line.text);
    if (!operation.ok) return at(line, operation);
    const problem = checker.add(operation.value);
    if (problem) return at(line, fail(problem));
    operations.push(operation.value);
  }
  const extra = lines.next().value;
  if (extra) return at(extra, fail({ code: 'after-end', found: excerpt(extra.text) }));
  const title = settings.find(({ general }) => general === 'title')?.value;
  return ok({
    state: { setups: setups.value, operations },
    title,
    notices: line ? [] : [{ code: 'no-end' }],
  });
}

/** Every convention is written, so the file keeps its meaning if a default ever changes. */
export function write({ setups, operations }: Bench, title: string): string {
  const settings = setups.flatMap((setup, index) => [
    `${index === 0 ? 'structure' : 'beside'}: ${setup.structure}`,
    ...Object.entries(conventionsOf(setup)).map(([name, value]) => `${name}: ${value}`),
  ]);
  const list = operations.map((operation) => writeOperation(setups[0].structure, operation));
  return [
    writeHeader(FORMAT, VERSION),
    `title: ${title}`,
    ...settings,
    '',
    ...list,
    'end',
    '',
  ].join('\n');
}
