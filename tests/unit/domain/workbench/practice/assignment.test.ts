import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readHandIn } from '../../../../../src/domain/hand-in';
import {
  PRACTICE,
  STRUCTURE_NAMES,
  STRUCTURES,
} from '../../../../../src/domain/structures/registry';
import { documentType } from '../../../../../src/domain/workbench/assignment/document-type';
import { mark, markClass } from '../../../../../src/domain/workbench/assignment/marking';
import { exercisesOf, keyOf } from '../../../../../src/domain/workbench/assignment/plan';
import { defaultSetup } from '../../../../../src/domain/workbench/conventions';
import { writeOperation } from '../../../../../src/domain/workbench/operations';
import { drawExercise } from '../../../../../src/domain/workbench/practice/exercise';
import { word } from '../../../../../src/i18n/wording';
import { reports } from '../../../../../src/i18n/workbench/assignment-reports';
import { assignmentIn, handInOf, slipsOn } from './classroom';

const frozen = (name) => readFileSync(`tests/fixtures/workbench/${name}`, 'utf8');
const FILE = frozen('assignment-1.txt');
const fileOf = (...lines) => ['recreo assignment 1', ...lines, 'end'].join('\n');
const { plan } = assignmentIn(
  fileOf('seed: 7', 'structure: avl', 'exercises: 4 double-rotation, level 1'),
);

async function marksOf(own, ...texts) {
  const assigned = await exercisesOf(own);
  const handIns = texts.map((text, at) => readHandIn(text, `file ${at}`));
  return markClass(keyOf(own), handIns, (handIn) => mark(assigned, handIn));
}

const totalsOf = ({ rows }) => Object.fromEntries(rows.map(({ name, total }) => [name, total]));

describe('the file', () => {
  test('of version 1 opens as it did, and its answers keep their marks', async () => {
    const { state, title } = documentType.read(FILE).value;
    expect(documentType.write(state, title)).toBe(FILE);
    expect(documentType.restore(documentType.snapshot(state)).state).toEqual(state);
    const assigned = await exercisesOf(state.plan);
    expect(state.handIns.map((handIn) => mark(assigned, handIn).total)).toEqual([4, 3]);
    expect(totalsOf(await marksOf(state.plan, frozen('hand-in-1.txt')))).toEqual({
      'Íñigo Peña': 3,
    });
  });

  // A hand-in is marked by drawing its exercises again, on another device and perhaps a later release.
  test('of version 1 gives the same exercises from the same seed', async () => {
    const lines = [];
    for (const structure of STRUCTURE_NAMES) {
      const { practice } = await PRACTICE[structure]();
      for (const topic of Object.keys(STRUCTURES[structure].topics)) {
        for (const level of [1, 2, 3]) {
          const { turns, steps } = drawExercise(
            practice,
            defaultSetup(structure),
            topic,
            level,
            'frozen',
          );
          lines.push(
            `${structure} ${topic} ${level} (${steps.length}): ${turns.map((turn) => writeOperation(structure, turn)).join('; ')}`,
          );
        }
      }
    }
    expect(frozen('exercises-1.txt').trimEnd().split('\n')).toEqual(expect.arrayContaining(lines));
  });

  test('for the students has the same key, and no answers', () => {
    const state = assignmentIn(FILE);
    const theirs = assignmentIn(documentType.writeShared(state, 'T'));
    expect(theirs).toEqual({ plan: { ...state.plan, holder: 'students' }, handIns: [] });
    expect([keyOf(theirs.plan), documentType.handInKeys(theirs)]).toEqual([keyOf(state.plan), []]);
  });

  test('as people type it reads as the clean one', () => {
    const typed =
      '# week 5\nRecreo Assignment 1;;\nSeed = 7\nEstructura:\tÁrbol AVL ,,\nEjercicios: 4 Inserción con rotación doble nivel 1\nFIN\n';
    expect(documentType.recognise(typed)).toBe('certain');
    expect(assignmentIn(typed).plan).toEqual(plan);
  });

  test.each([
    [fileOf('exercises: 1 delete, level 1'), /^Line 2: A line such as “structure: avl” must come/],
    [
      fileOf('structure: avl', 'exercises: 1 splits, level 1'),
      /^Line 3: .* no topic “splits”\. Expected single-rotation,/,
    ],
    [
      fileOf('structure: avl', 'exercises: 1 delete, level 4'),
      /^Line 3: Expected a count, a topic and a level/,
    ],
    [
      fileOf('structure: avl', 'exercises: 41 delete, level 1'),
      /^Line 3: .* limit of 40 exercises/,
    ],
    [fileOf('structure: avl', 'order: 4'), /^Line 3: .* no setting “order”/],
    [fileOf('structure: avl', 'structure: avl'), /^Line 3: “avl” is set twice/],
    [fileOf('seed: x'), /^Line 2: “seed” cannot be “x”/],
    [fileOf('for: me'), /^Line 2: .* Expected teacher or students/],
    [fileOf('hand-in: {"name":'), /^Line 2: This student’s answer is damaged/],
    ['recreo assignment 1\nstructure: avl', /^Line 2: .* no “end” line/],
    ['recreo assignment 2\nend', /newer Recreo/],
  ])('is refused with its line and the cause (%#)', (text, message) => {
    expect(word(reports, documentType.read(text).problem)).toMatch(message);
  });

  test('when mutated is refused, or can be written, drawn and marked', async () => {
    const piece = fc.constantFrom('', ':', '\n', '0', '9', '"', '(', 'end\n', 'structure: heap\n');
    const property = fc.asyncProperty(
      fc.nat(FILE.length),
      fc.nat(12),
      piece,
      async (at, gap, put) => {
        const result = documentType.read(FILE.slice(0, at) + put + FILE.slice(at + gap));
        if (!result.ok) return void expect(word(reports, result.problem)).toMatch(/^Line \d+: \S/);
        const { state } = result.value;
        expect(assignmentIn(documentType.write(state, 'T'))).toEqual(state);
        const assigned = await exercisesOf(state.plan);
        for (const handIn of state.handIns)
          expect(mark(assigned, handIn).total).toBeLessThanOrEqual(assigned.length);
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 200 });
  });
});

describe('marks', () => {
  test('are whole at the first try, half at a later one, and nothing once shown', async () => {
    const marks = await marksOf(
      plan,
      await handInOf(plan, 'Ana'),
      await handInOf(plan, 'Bo', slipsOn('single-for-double')),
      await handInOf(plan, 'Cai', ({ right }) => [null, right]),
      await handInOf(plan, 'Dee', (question) => slipsOn('no-rotation')(question).slice(0, 1)),
      await handInOf(plan, 'Eli', slipsOn('single-for-double')),
      await handInOf(plan, 'Flo', () => []),
    );
    expect(totalsOf(marks)).toEqual({ Ana: 4, Bo: 2, Cai: 0, Dee: 0, Eli: 2, Flo: 0 });
    expect(marks.notes).toEqual([]);
    expect(marks.mistakes.map(({ name, students, times }) => [name[0], students, times])).toEqual([
      ['A single rotation where a double one is needed', 2, 8],
      ['Did not rotate', 1, 4],
    ]);
  });

  test('come from the moves alone, whatever else the file claims', async () => {
    const honest = await handInOf(plan, 'Bo', slipsOn('single-for-double'));
    const [last] = honest.split('\n').slice(-3);
    const claims = await marksOf(
      plan,
      honest.replace('\nend', `\nmark: 4\n5.1: 10\n${last}\n1.2 right\nend`),
    );
    expect(totalsOf(claims)).toEqual({ Bo: 2 });
    expect(claims.notes).toMatchObject([{ code: 'lines-ignored', lines: 3, first: 'mark: 4' }]);
    const copied = await marksOf(plan, (await handInOf(plan, 'Ana')).replace('Ana', 'Bo'));
    expect([totalsOf(copied), copied.notes[0].code]).toEqual([{ Bo: 0 }, 'lines-ignored']);
  });

  test('leave out another assignment, a damaged file and a second from one name, with the cause', async () => {
    const whole = await handInOf(plan, 'Ana Peña');
    const marks = await marksOf(
      plan,
      whole.slice(0, -20),
      await handInOf({ ...plan, seed: 8 }, 'Bo'),
      await handInOf(plan, 'Ana Peña', slipsOn('half-a-double')),
      whole.replace('Ana Peña', 'ana  PENA'),
    );
    expect(totalsOf(marks)).toEqual({ 'Ana Peña': 2 });
    expect(marks.notes).toMatchObject([
      { index: 0, code: 'damaged' },
      { index: 1, code: 'other-assignment' },
      { index: 3, code: 'repeated', total: 4, counted: { index: 2 } },
    ]);
  });

  test('count all the work of a student who hands in again, whichever file comes first', async () => {
    const whole = await handInOf(plan, 'Ana');
    const half = whole.replace(/^[34]\.\d.*\n/gm, '');
    for (const files of [
      [half, whole],
      [whole, half],
    ]) {
      const marks = await marksOf(plan, ...files);
      expect(totalsOf(marks)).toEqual({ Ana: 4 });
      expect(marks.notes).toMatchObject([
        { index: files.indexOf(half), code: 'earlier', total: 2 },
      ]);
    }
  });

  test('of a mutated hand-in never throw, and keep within the most', async () => {
    const { plan: own } = assignmentIn(FILE);
    const [assigned, text] = [await exercisesOf(own), frozen('hand-in-1.txt')];
    const piece = fc.constantFrom('', ':', '\n', '1', '.', '(', ';', '_', ' shown\n');
    const property = fc.property(fc.nat(text.length), fc.nat(12), piece, (at, gap, put) => {
      const handIn = readHandIn(text.slice(0, at) + put + text.slice(at + gap), 'file');
      if (!handIn || 'code' in handIn) return;
      const { rows, notes } = markClass(keyOf(own), [handIn], () => mark(assigned, handIn));
      expect(rows.length + notes.length).toBeGreaterThan(0);
      expect(rows[0]?.total ?? 0).toBeLessThanOrEqual(4);
    });
    await fc.assert(property, { seed: 5, numRuns: 200 });
  });

  test('are whole for right answers on every structure, through the file', async () => {
    const lines = STRUCTURE_NAMES.flatMap((structure) => [
      `structure: ${structure}`,
      ...Object.keys(STRUCTURES[structure].topics)
        .slice(0, 3)
        .map((topic) => `exercises: 1 ${topic}, level 3`),
    ]);
    const { plan: all } = assignmentIn(fileOf(...lines));
    expect(totalsOf(await marksOf(all, await handInOf(all, 'Ana')))).toEqual({
      Ana: all.topics.length,
    });
  });
});
