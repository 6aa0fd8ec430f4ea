import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { readHandIn } from '../../../../src/domain/hand-in';
import { defaultSetup } from '../../../../src/domain/workbench/conventions';
import { readLink } from '../../../../src/worker/transfer/link';
import { createService } from '../../../../src/worker/workbench/assignment-service';
import { createPracticeService } from '../../../../src/worker/workbench/practice/service';
import { assignmentIn, handInOf } from '../../domain/workbench/practice/classroom';
import { benchOf } from '../../domain/workbench/support';
import { mine } from '../combining/support';
import { backUp, openBytes, valueOf, wipe } from '../support';

afterEach(() => vi.restoreAllMocks());

const FILE = readFileSync('tests/fixtures/workbench/assignment-1.txt', 'utf8');
const HAND_IN = readFileSync('tests/fixtures/workbench/hand-in-1.txt', 'utf8');
const { plan } = assignmentIn(FILE);
const assigned = (name, number = 0) => ({ type: 'assignment', plan, name, number });

/** With `slips`, each step is first checked as it was given. */
async function solve(service, source, slips = false) {
  let reply;
  for (const [at, { start, right }] of valueOf(await service.open(source, 'en')).steps.entries()) {
    if (slips) await service.check(source, at, start, 'en');
    reply = await service.check(source, at, right, 'en');
  }
  return reply;
}

test('a level is suggested until it is done twice with no slip, and progress comes back from a backup', async () => {
  let service = createPracticeService();
  const suggested = async () => (await service.topics('stack')).suggestion;
  const practise = (slips) =>
    solve(
      service,
      { type: 'topic', setup: defaultSetup('stack'), topic: 'order', level: 1, seed: 'a' },
      slips,
    );
  await practise(false);
  await practise(true);
  expect(await suggested()).toMatchObject({
    topic: 'order',
    level: 1,
    streak: 0,
    slip: ['Popped without removing', expect.anything()],
  });
  await practise(false);
  await practise(false);
  const backup = await valueOf(await backUp()).file.text();
  await wipe();
  await openBytes(backup);
  service = createPracticeService();
  expect(await suggested()).toMatchObject({ topic: 'overflow', level: 1, done: 0 });
  expect((await service.topics('stack')).topics[0].levels[0]).toMatchObject({ done: 4, streak: 2 });
});

test('a student’s tries are kept by name, shared by tabs, and are what the teacher marks', async () => {
  const [one, other] = [createPracticeService(), createPracticeService()];
  const { steps } = valueOf(await other.open(assigned('Ana'), 'en'));
  await solve(one, assigned('ana '), true);
  expect((await other.check(assigned('Ana'), 0, steps[0].right, 'en')).standings).toEqual([
    'corrected',
  ]);
  await other.check(assigned('Ana', 1), 0, '((', 'en');
  await solve(other, assigned('Ana', 1));
  await other.show(assigned('Ana', 2), 0, 'en');

  const { text, exercises } = await one.paper({ plan, name: 'Ana' });
  const { rows } = await other.marks({ plan, handIns: [readHandIn(text, 'Ana')] });
  expect(rows[0].scores).toEqual([0.5, 1, 0, undefined]);
  expect(exercises.map(({ score }) => score)).toEqual(rows[0].scores);
  expect((await one.paper({ plan, name: 'Bo' })).text).toMatch(/name: Bo\n\nend/);
});

test('on a full disk the tries can still be handed in, and are stored once there is room', async () => {
  const service = createPracticeService();
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  expect(await solve(service, assigned('Ana'))).toMatchObject({
    isStored: false,
    standings: ['right'],
  });
  expect((await service.paper({ plan, name: 'Ana' })).text).toContain('1.1: ');
  full.mockRestore();
  expect((await solve(service, assigned('Ana', 1))).isStored).toBe(true);
  const { exercises } = await createPracticeService().paper({ plan, name: 'Ana' });
  expect(exercises.map(({ score }) => score)).toEqual([1, 1, undefined, undefined]);
});

test.each([
  [
    ['structure: bst', `insert ${Array.from({ length: 201 }, (_, key) => key).join(' ')}`],
    'too-large',
  ],
  [['structure: hash', 'size: 100000', 'insert 1'], 'too-large'],
  [['structure: stack', 'peek'], 'nothing-to-ask'],
])('a list that cannot be practised says why (%#)', async (lines, code) => {
  const { setups, operations } = benchOf(...lines);
  const source = { type: 'list', setup: setups[0], operations };
  expect((await createPracticeService().open(source, 'en')).problem).toEqual({ code });
});

test('worksheets differ by version, and the key answers them', async () => {
  const [a, b] = await createPracticeService().worksheets(plan, 2, 'en');
  expect(a.map(({ steps }) => steps[0].start)).not.toEqual(b.map(({ steps }) => steps[0].start));
  const keysIn = ({ spots }) => spots.map(({ label }) => label).sort();
  expect(keysIn(a[0].given)).toEqual(a[0].steps[0].start.match(/\d+/g).sort());
  expect(keysIn(a[0].result)).toEqual(a[0].steps[0].right.match(/\d+/g).sort());
});

test('the teacher’s link holds no answers, a file is collected once, and the students’ copy collects none', async () => {
  const own = await mine(FILE);
  const handIn = readHandIn(HAND_IN, 'again');
  expect(createService(own.tab).collect([handIn, handIn])).toEqual({ ok: true, value: 1 });
  const { text } = await readLink(await own.port.link());
  expect(assignmentIn(text).handIns).toEqual([]);
  const theirs = await mine(text);
  expect(theirs.tab.autosave.entry.resembles).toBeUndefined();
  expect(createService(theirs.tab).collect([handIn]).problem).toEqual({ code: 'students-copy' });
});

test('an assignment that is shared or answered cannot be changed under its students', async () => {
  const refusals = (service) =>
    [service.setTopic('avl', 'delete', { count: 9 }), service.choosePreset('avl', 'weiss')].map(
      ({ problem }) => problem?.code,
    );
  const refused = ['already-shared', 'already-shared'];
  expect(refusals(createService((await mine(FILE)).tab))).toEqual(refused);

  const { tab } = await mine(FILE.replace(/^hand-in.*\n/gm, ''));
  const service = createService(tab);
  expect(refusals(service)).toEqual([undefined, undefined]);
  const students = service.studentsFile();
  service.markShared();
  expect([refusals(service), service.studentsFile()]).toEqual([refused, students]);
  expect(refusals(createService((await mine(tab.text())).tab))).toEqual(refused);
});

test('two students of one name each get a mark, which their later hand-ins and the file keep', async () => {
  const { tab } = await mine(FILE.replace(/^hand-in.*\n/gm, ''));
  const service = createService(tab);
  const wrongFirst = ({ start, right }) => [start, right];
  const [one, whole] = [
    readHandIn(await handInOf(tab.state.plan, 'Ana'), 'Ana'),
    readHandIn(await handInOf(tab.state.plan, 'Ana', wrongFirst), 'Ana'),
  ];
  const begun = { ...whole, payload: whole.payload.filter((line) => line.startsWith('1.')) };
  const marks = async (state = tab.state) =>
    (await createPracticeService().marks(state)).rows.map(({ name, total }) => [name, total]);

  service.collect([one, begun]);
  expect(await marks()).toEqual([['Ana', 4]]);
  service.markApart(1, 'Ana');
  expect(await marks()).toEqual([
    ['Ana', 4],
    ['Ana (2)', 0.5],
  ]);
  expect(service.collect([begun, whole]).value).toBe(1);
  expect(await marks(assignmentIn(tab.text()))).toEqual([
    ['Ana', 4],
    ['Ana (2)', 2],
  ]);
});
