import { describe, expect, test } from 'vitest';
import { addition } from '../../../../src/domain/aliens/change';
import { documentType as type } from '../../../../src/domain/aliens/document-type';
import { combiningService } from '../../../../src/worker/combining/service';
import { testCombining } from './properties';
import { elsewhere, mine } from './support';

const NAMES = ['Ash', 'Bolt', 'Crag', 'Dune', 'Echo', 'Fizz'];
const rosterOf = (...lines) => `${lines.join('\n')}\n`;
const LINES = NAMES.map((name, at) => `${name};${at + 1};2;3;4;0;0;0`);
const ROSTER = rosterOf(...LINES);
const aliensIn = (text) => text.split('\n').filter((line) => /^(look;|[^;]+(;\d+){7}$)/.test(line));

const edit = (document, name, values) => document.commit({ type: 'edit', name, values });
const win = (document, name, times) =>
  edit(document, name, { won: document.state.get(name).won + times });
const wonBy = ({ tab }, name) => tab.state.get(name).won;

describe('at random', () =>
  testCombining({
    type,
    starts: [ROSTER],
    targets: 8,
    edit(document, target, variant) {
      const { state } = document;
      const first = NAMES[target] ?? `New ${target}`;
      const alien = state.vector.slice().find(({ name, look }) => (look?.name ?? name) === first);
      const figures = {
        intelligence: 20,
        strength: 1 + (variant % 20),
        speed: target + 1,
        endurance: 9,
      };
      if (!alien && !NAMES[target])
        document.commit(addition(state, [{ name: first, ...figures, used: 0, chosen: 0, won: 0 }]));
      else if (!alien) return;
      else if (variant % 5 === 0 && target < 2)
        document.commit({ type: 'delete', names: [alien.name] });
      else if (variant % 5 === 1 && target < 4)
        edit(document, alien.name, { name: `${first} ${variant}`, look: { name: first } });
      else if (variant % 5 === 2) win(document, alien.name, variant);
      else edit(document, alien.name, { strength: figures.strength });
    },
    contentOf: (text) => aliensIn(text).sort(),
  }));

test('one of two new aliens is taken, and nothing of the user’s is lost', async () => {
  const own = await mine(ROSTER);
  edit(own.tab, 'Ash', { speed: 19 });
  const { items, amount } = await own.compare(
    rosterOf(...LINES, 'Rayito;5;6;7;8;0;0;0', 'Zumbi;1;1;1;1;0;0;0'),
  );
  expect([items[0], amount]).toEqual([
    'Rayito is new (intelligence 5, strength 6, speed 7, endurance 8)',
    { main: 2, others: 0 },
  ]);
  await own.apply({ choices: { 1: 'mine' } });
  expect(aliensIn(own.tab.text())).toEqual([
    'Ash;1;2;19;4;0;0;0',
    ...LINES.slice(1),
    'Rayito;5;6;7;8;0;0;0',
  ]);
});

test('each side’s gain on a counter is added once, however the files come', async () => {
  const own = await mine(ROSTER);
  win(own.tab, 'Ash', 3);
  // A version that the friend never saw, and whose counter is nearer to theirs.
  await own.send();
  const first = elsewhere(type, ROSTER, (document) => win(document, 'Ash', 2));
  const second = elsewhere(type, first, (document) => win(document, 'Bolt', 1));
  await own.combine([second, first]);
  expect([wonBy(own, 'Ash'), wonBy(own, 'Bolt')]).toEqual([5, 1]);
  await own.combine(first);
  await own.combine(elsewhere(type, second, (document) => win(document, 'Ash', 4)));
  expect([wonBy(own, 'Ash'), wonBy(own, 'Bolt')]).toEqual([9, 1]);
});

test('a rename in ADN.txt meets the user’s new figures, and a deletion conflicts with them', async () => {
  const own = await mine(ROSTER);
  for (const name of ['Ash', 'Crag']) edit(own.tab, name, { speed: 19 });
  const { items } = await own.combine(rosterOf(...LINES.toSpliced(2, 1)).replace('Ash', 'Ember'), {
    conflicts: 'mine',
  });
  expect(items).toEqual([
    expect.stringMatching(/^Crag stays .* \| Crag is deleted$/),
    'Ash is now called Ember',
  ]);
  expect(aliensIn(own.tab.text()).slice(0, 3)).toEqual([
    'Ember;1;2;19;4;0;0;0',
    LINES[1],
    'Crag;3;2;19;4;0;0;0',
  ]);
});

test('a rename to a name that the user has just given another alien is not applied', async () => {
  const own = await mine(ROSTER);
  edit(own.tab, 'Bolt', { name: 'Ember' });
  await own.compare(ROSTER.replace('Ash', 'Ember').replace('Dune;4', 'Dune;9'));
  expect(combiningService.unapplied({ choices: {} })).toEqual([0]);
  await own.apply();
  expect(aliensIn(own.tab.text()).map((line) => line.split(';', 2).join())).toEqual([
    'Ash,1',
    'Ember,2',
    'Crag,3',
    'Dune,9',
    'Echo,5',
    'Fizz,6',
  ]);
});

test('with no shared version, what is lacking is added, nothing is deleted, and what differs is asked', async () => {
  const own = await mine(ROSTER);
  const strangers = ['P', 'Q', 'R'].map((name) => `${name};9;9;9;9;0;0;0`);
  const compared = await own.combine(rosterOf('Ash;7;2;3;4;0;0;0', ...strangers), {
    conflicts: 'mine',
  });
  expect(compared).toMatchObject({ hasSharedVersions: false, conflicts: 1, size: 4 });
  expect(aliensIn(own.tab.text())).toEqual([...LINES, ...strangers]);
});

test('an ADN.txt that comes back does not take the looks away', async () => {
  const own = await mine(ROSTER);
  edit(own.tab, 'Ash', { name: 'Ember', look: { name: 'Ash', eyes: 2 } });
  await own.send();
  expect((await own.compare(ROSTER.replace('Ash', 'Ember'))).items).toEqual([]);
});

test('two friends who win with the same alien both count, and neither undoes the other', async () => {
  const own = await mine(ROSTER);
  const first = elsewhere(type, ROSTER, (document) => {
    win(document, 'Crag', 22);
    edit(document, 'Crag', { strength: 20 });
  });
  await own.combine(first);
  const second = elsewhere(type, ROSTER, (document) => win(document, 'Crag', 27));
  await own.combine(second, { conflicts: 'mine' });
  expect(own.tab.state.get('Crag')).toMatchObject({ strength: 20, won: 49 });
});
