/** An assignment's text file, which docs/practice.md describes. */
import * as v from 'valibot';
import type { Loaded, Resemblance } from '../../document-type';
import { fail, ok, type Result } from '../../result';
import { STRUCTURE_NAMES, STRUCTURES } from '../../structures/registry';
import { readHeader, writeHeader } from '../../text/header';
import { excerpt } from '../../text/lines';
import { defaultSetup, nameAmong, readStructure } from '../conventions';
import { at, isEnd, meaningfulLines, readSetup, settingIn, type Setting } from '../file';
import { DIFFICULTIES, PRACTICE_LIMITS } from '../practice/constants';
import type { BenchProblem } from '../problems';
import type { BenchSetup } from '../stored/schema';
import { arranged, exerciseCount } from './plan';
import {
  handInSchema,
  type AssignedTopic,
  type Assignment,
  type AssignmentPlan,
  type StoredHandIn,
} from './schema';

const FORMAT = 'assignment';
const VERSION = 1;

export type AssignmentProblem =
  | BenchProblem
  | ({ readonly line?: number } & (
      | {
          readonly code: 'bad-assignment-header' | 'not-a-setting' | 'bad-exercises';
          readonly found: string;
        }
      | {
          readonly code: 'unknown-topic';
          readonly found: string;
          readonly expected: readonly string[];
        }
      | {
          readonly code:
            | 'bad-hand-in'
            | 'cut-off'
            | 'too-many-exercises'
            | 'too-many-hand-ins'
            | 'students-copy'
            | 'already-shared';
        }
    ));

type Read<Value> = Result<Value, AssignmentProblem>;

const OWN = {
  title: ['título'],
  for: [],
  shared: [],
  seed: [],
  exercises: ['ejercicios'],
  'hand-in': [],
};

export function recognise(text: string): Resemblance {
  return /^recreo\s+assignment\b/i.test(meaningfulLines(text).next().value?.text ?? '')
    ? 'certain'
    : 'no';
}

function readTopic({ structure }: BenchSetup, { value }: Setting): Read<AssignedTopic> {
  const [, count, typed = '', digit] =
    /^(\d{1,4})\s+(.{1,60}?),?\s+(?:level|nivel)\s+(\d)$/i.exec(value) ?? [];
  const level = DIFFICULTIES.find((each) => each === Number(digit));
  if (!level) return fail({ code: 'bad-exercises', found: excerpt(value) });
  const { topics } = STRUCTURES[structure];
  const name = nameAmong(typed, topics, (label) => label);
  return name
    ? ok({ structure, name, level, count: Number(count) })
    : fail({ code: 'unknown-topic', found: excerpt(typed), expected: Object.keys(topics) });
}

function readHandIn({ value }: Setting): Read<StoredHandIn> {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), handInSchema), value);
  return read.success ? ok(read.output) : fail({ code: 'bad-hand-in' });
}

/** Each `structure` line starts a section, with its conventions and its exercises. */
function readSections(
  settings: readonly Setting[],
): Read<Pick<AssignmentPlan, 'setups' | 'topics'>> {
  const [setups, topics] = [[] as BenchSetup[], [] as AssignedTopic[]];
  for (let rest = settings; rest[0];) {
    const [first] = rest;
    if (first.general !== 'structure')
      return at(first, fail({ code: 'unknown-structure', found: '', expected: STRUCTURE_NAMES }));
    const structure = at(first, readStructure(first.value));
    if (!structure.ok) return structure;
    if (setups.some((each) => each.structure === structure.value))
      return at(first, fail({ code: 'repeated-setting', found: structure.value }));
    const next = rest.findIndex(({ general }, index) => index > 0 && general === 'structure');
    const section = rest.slice(1, next < 0 ? undefined : next);
    const isTopic = ({ name }: Setting): boolean => ownName(name) === 'exercises';
    const setup = readSetup(
      defaultSetup(structure.value),
      section.filter((line) => !isTopic(line)),
    );
    if (!setup.ok) return setup;
    setups.push(setup.value);
    for (const line of section.filter(isTopic)) {
      const topic = at(line, readTopic(setup.value, line));
      if (!topic.ok) return topic;
      if (
        topics.some((each) => each.structure === structure.value && each.name === topic.value.name)
      )
        return at(line, fail({ code: 'repeated-setting', found: topic.value.name }));
      topics.push(topic.value);
      if (exerciseCount({ topics }) > PRACTICE_LIMITS.exercises)
        return at(line, fail({ code: 'too-many-exercises' }));
    }
    rest = rest.slice(section.length + 1);
  }
  return ok({ setups, topics });
}

function ownName(name: string): keyof typeof OWN | undefined {
  return nameAmong<keyof typeof OWN, string[]>(name, OWN, (others) => others);
}

export function read(text: string): Read<Loaded<Assignment, never>> {
  const lines = meaningfulLines(text);
  const header = lines.next().value ?? { number: 1, text: '' };
  const version = readHeader(header.text, FORMAT);
  if (version === undefined)
    return at(header, fail({ code: 'bad-assignment-header', found: excerpt(header.text) }));
  if (version > VERSION) return at(header, fail({ code: 'newer-version', version }));

  const single: Partial<Record<'title' | 'for' | 'shared' | 'seed', Setting>> = {};
  const [sections, handIns] = [[] as Setting[], [] as StoredHandIn[]];
  let [last, line] = [header, lines.next().value];
  for (; line && !isEnd(line); [last, line] = [line, lines.next().value]) {
    const setting = settingIn(line);
    if (!setting) return at(line, fail({ code: 'not-a-setting', found: excerpt(line.text) }));
    const own = ownName(setting.name);
    if (own === 'hand-in') {
      const handIn = at(line, readHandIn(setting));
      if (!handIn.ok) return handIn;
      if (handIns.push(handIn.value) > PRACTICE_LIMITS.handIns)
        return at(line, fail({ code: 'too-many-hand-ins' }));
    } else if (!own || own === 'exercises') sections.push(setting);
    else if (single[own]) return at(line, fail({ code: 'repeated-setting', found: setting.name }));
    else single[own] = setting;
  }
  // A student with half of the exercises would answer an assignment that nobody set.
  if (!line) return at(last, fail({ code: 'cut-off' }));
  const extra = lines.next().value;
  if (extra) return at(extra, fail({ code: 'after-end', found: excerpt(extra.text) }));

  const wrong = (
    { name, value, ...place }: Setting,
    expected: string[],
    max?: number,
  ): Read<never> =>
    at(
      place,
      fail({
        code: 'wrong-value',
        name,
        found: excerpt(value),
        expected,
        numbers: max ? { min: 0, max } : undefined,
      }),
    );
  const holder = nameAmong(single.for?.value ?? 'teacher', { teacher: 0, students: 0 });
  if (single.for && !holder) return wrong(single.for, ['teacher', 'students']);
  const shared = nameAmong(single.shared?.value ?? 'no', { yes: 0, no: 0 });
  if (single.shared && !shared) return wrong(single.shared, ['yes', 'no']);
  if (single.seed && !/^\d{1,9}$/.test(single.seed.value))
    return wrong(single.seed, [], 999_999_999);
  const set = readSections(sections);
  if (!set.ok) return set;
  const plan = arranged({
    holder: holder ?? 'teacher',
    ...(shared === 'yes' && { isShared: true }),
    seed: Number(single.seed?.value ?? 1),
    ...set.value,
  });
  return ok({ state: { plan, handIns }, title: single.title?.value, notices: [] });
}

export function write({ plan, handIns }: Assignment, title: string): string {
  const sections = plan.setups.flatMap(({ structure, conventions }) => [
    '',
    `structure: ${structure}`,
    ...Object.entries(conventions).map(([name, value]) => `${name}: ${value}`),
    ...plan.topics
      .filter((topic) => topic.structure === structure)
      .map(({ count, name, level }) => `exercises: ${count} ${name}, level ${level}`),
  ]);
  const received = handIns.map(({ key, name, fileName, isWhole, payload, isNamesake }) => {
    const json = JSON.stringify({ key, name, fileName, isWhole, payload, isNamesake });
    return `hand-in: ${json.replace(/[\u2028\u2029]/g, ' ')}`;
  });
  const head = [
    writeHeader(FORMAT, VERSION),
    `title: ${title}`,
    `for: ${plan.holder}`,
    ...(plan.isShared ? ['shared: yes'] : []),
    `seed: ${plan.seed}`,
  ];
  return [...head, ...sections, '', ...received, 'end', ''].join('\n');
}

/** The students' copy: the same exercises, and nobody's answers. */
export function writeShared({ plan }: Assignment, title: string): string {
  return write({ plan: { ...plan, holder: 'students', isShared: undefined }, handIns: [] }, title);
}
