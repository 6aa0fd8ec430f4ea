import { expect, test } from 'vitest';
import { documentType } from '../../../../src/domain/aliens/document-type';
import { generateAliens } from '../../../../src/domain/aliens/generator';
import type { StructureEvent } from '../../../../src/domain/structures/steps';
import { expectSound, names, open, profile, read } from '../../domain/aliens/support';

const namesOf = (rows: readonly { name: string }[]) => rows.map((row) => row.name);

test.each([
  [profile('  '), 'name-missing'],
  [profile('a;b'), 'name-has-separator'],
  [profile('a\nb'), 'name-has-separator'],
  [profile('👾'.repeat(81)), 'name-too-long'],
  [profile(' Ditto '), 'name-repeated'],
  [profile('Zed', 0), 'bad-figure'],
  [profile('Zed', 21), 'bad-figure'],
  [profile('Zed', 1.5), 'bad-figure'],
  [profile('Zed', NaN), 'bad-figure'],
])('%j is refused as %s, and nothing is stored', (given, code) => {
  const { service, log } = open();
  expect(service.register(given)).toMatchObject({ problem: { code } });
  expect(service.edit('XLR8', given)).toMatchObject({ problem: { code } });
  expect(log).toEqual([]);
});

test('a typed name matches exactly or, failing that, the only one alike', () => {
  const { service } = open();
  service.register(profile('Ñandú'));
  expect(service.lookUp(' NANDU ')?.name).toBe('Ñandú');
  service.register(profile('nandu'));
  expect(service.lookUp('N\u0303andu\u0301')?.name).toBe('Ñandú');
  expect(service.lookUp('NANDU')).toBeUndefined();
  expect(namesOf(service.suggest('NANDU'))).toEqual(['Ñandú', 'nandu']);
  service.edit('Ñandú', profile('Rhea'));
  expect(service.lookUp('NANDU')?.name).toBe('nandu');
  expect(service.lookUp('rhea')?.name).toBe('Rhea');
});

test.each([
  ['wild', ['Wildmutt', 'Wildvine']],
  ['matter', ['Grey Matter']],
  ['Haetblast', ['Heatblast']],
  ['Fourarms', ['Four Arms']],
  ['qqqqqq', []],
  ['', []],
])('%j suggests %j', (typed, suggestions) => {
  expect(namesOf(open().service.suggest(typed))).toEqual(suggestions);
});

test('viewing an alien touches only the hash table', () => {
  const { service, roster, log } = open();
  const steps: StructureEvent[] = [];
  roster.observe((step) => steps.push(step));
  service.lookUp('Upgrade');
  const [first, ...rest] = steps;
  expect(first).toEqual({ kind: 'operation', name: 'look-up', subject: 'Upgrade' });
  expect(rest.map((step) => step.kind === 'mark' && step.source === roster.table)).not.toContain(
    false,
  );
  expect(rest.at(-1)).toMatchObject({ name: 'chain-match' });
  expect(log).toEqual([]);
});

test('only an empty roster gets the twenty defaults', () => {
  const { service, roster } = open(read('----------').state);
  expect(service.dial({ order: 0, steps: 0 }, 2)).toEqual({ size: 0, alien: undefined, ring: [] });
  expect([service.fillIfEmpty('en'), service.fillIfEmpty('en')]).toEqual([true, false]);
  expect(roster.size).toBe(20);
});

test('the dial goes round the ends of the roster', () => {
  const { service } = open();
  expect(namesOf(service.dial({ order: 1, steps: -21 }, 1).ring)).toEqual([
    'Spitter',
    'Heatblast',
    'Wildmutt',
  ]);
  expect(namesOf(service.dial({ order: 99, steps: 0 }, 1).ring)).toEqual([
    'Way Big',
    'Spitter',
    'Heatblast',
  ]);
});

test('the dial stays on its alien when one before it is deleted or brought back', () => {
  const { service, undo } = open();
  const shown = () => service.dial({ order: 5, steps: 0 }, 0).alien?.name;
  service.remove('Wildmutt');
  expect(shown()).toBe('Four Arms');
  undo();
  expect(shown()).toBe('Four Arms');
  service.remove('Four Arms');
  expect(shown()).toBe('Stinkfly');
  undo();
  expect(shown()).toBe('Four Arms');
});

test('a name typed in another case ends on the look-up that finds it', () => {
  const { service, roster } = open();
  const steps: Step[] = [];
  roster.observe((step) => steps.push(step));
  service.lookUp('upgrade');
  expect(steps.at(-1)).toMatchObject({ name: 'chain-match' });
});

test('an edit sends only its own fields, and none makes no undo step', () => {
  const { service, log } = open();
  service.edit('XLR8', { speed: 20, eyes: null });
  service.edit('XLR8', { strength: 3 });
  expect(log).toEqual([{ type: 'edit', name: 'XLR8', values: { strength: 3 } }]);
});

test('a renamed alien keeps the look of its first name, with any parts chosen since', () => {
  const { service, undo } = open();
  service.edit('XLR8', { name: 'Zoom' });
  service.edit('Zoom', { name: 'Dash', colour: 25 });
  expect(service.alien('Dash')?.look).toEqual({ name: 'XLR8', colour: 25 });
  service.remove('Dash');
  undo();
  expect(service.alien('Dash')?.look).toEqual({ name: 'XLR8', colour: 25 });
  service.edit('Dash', { name: 'XLR8', colour: null });
  expect(service.alien('XLR8')?.look).toBeUndefined();
});

test('a roster begun or refilled in Spanish has the Spanish names', () => {
  const created = documentType.create({ language: 'es' });
  const begun = created.ok ? names(created.value.state) : [];
  expect(begun).toEqual(expect.arrayContaining(['Fuego', 'Cuatro Brazos', 'XLR8']));
  const { service, roster } = open(read('----------').state);
  service.fillIfEmpty('es');
  expect(names(roster)).toEqual(begun);
});

test('the table filters without case or accents, sorts as people do, and follows edits', () => {
  const { service } = open();
  for (const name of ['Zéd 10', 'zed 9']) service.register(profile(name));
  const sorting = { column: 'name', direction: 'ascending' } as const;
  const rows = () => namesOf(service.table({ filter: 'ZED', sorting, language: 'en' }, 5, 9).rows);
  expect(rows()).toEqual(['zed 9', 'Zéd 10']);
  service.edit('Ditto', profile('Amazed'));
  service.remove('zed 9');
  expect(rows()).toEqual(['Amazed', 'Zéd 10']);
});

test('the most chosen and the recently used follow choices and undo', () => {
  const { service, undo } = open();
  for (const name of ['Ditto', 'XLR8', 'Ditto', 'Upgrade']) service.choose(name);
  expect(namesOf(service.favourites().mostChosen)).toEqual(['Ditto', 'Upgrade', 'XLR8']);
  expect(namesOf(service.favourites().recent)).toEqual(['Upgrade', 'Ditto', 'XLR8']);
  undo();
  undo();
  expect(namesOf(service.favourites().recent)).toEqual(['XLR8', 'Ditto']);
});

test('10,000 generated aliens are one change, and one undo', () => {
  const { service, roster, undo } = open();
  const before = names(roster);
  const query = { filter: ' ', language: 'en' };
  service.table(query, 0, 1);
  expect(service.generate(10_000)).toEqual({ ok: true, value: 20 });
  expect(service.table(query, 0, 1).count).toBe(10_020);
  expectSound(roster);
  undo();
  expect(names(roster)).toEqual(before);
});

test('generated names are new even when chance repeats itself', () => {
  const aliens = generateAliens(
    3,
    (name) => name === 'Astrobit 2',
    () => 0,
  );
  expect(namesOf(aliens)).toEqual(['Astrobit', 'Astrobit 3', 'Astrobit 4']);
});

test('the limits bind editing and generating', () => {
  const { service, roster, log } = open();
  expect(service.generate(199_981)).toMatchObject({ problem: { code: 'too-many-aliens' } });
  expect(service.generate(0.5)).toMatchObject({ problem: { code: 'bad-amount' } });
  roster.bytes = 49_999_980;
  const tooLarge = { problem: { code: 'roster-too-large' } };
  expect(service.register(profile('Z'))).toMatchObject(tooLarge);
  expect(service.edit('XLR8', profile('XLR8 II'))).toMatchObject(tooLarge);
  expect(log).toEqual([]);
});

test('a counter stops at the most that the file can hold', () => {
  const { service } = open(read('Bo;1;1;1;1;2147483647;0;0').state);
  expect(service.choose('Bo')).toMatchObject({ current: { used: 2147483647, chosen: 1 } });
});

test('names are found without case or accents after edits', () => {
  const lines = Array.from({ length: 2_500 }, (_, n) => `Á${n};1;1;1;1;0;0;0`);
  const { service, undo } = open(read(lines.join('\n')).state);
  expect(service.lookUp('a999')?.name).toBe('Á999');
  for (const n of [999, 1_000, 2_499]) service.edit(`Á${n}`, profile(`É${n}`));
  service.remove('Á1001');
  undo();
  service.remove('Á5');
  const found = ['a999', 'e999', 'e1000', 'e2499', 'a1001', 'a5'].map(
    (name) => service.lookUp(name)?.name,
  );
  expect(found).toEqual([undefined, 'É999', 'É1000', 'É2499', 'Á1001', undefined]);
});
