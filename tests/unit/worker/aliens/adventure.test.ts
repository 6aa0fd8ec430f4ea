import { expect, test } from 'vitest';
import { clash } from '../../../../src/domain/aliens/adventure/clash';
import { documentType } from '../../../../src/domain/aliens/document-type';
import {
  defaults,
  expectSound,
  names,
  open,
  profile,
  read,
  reloaded,
  write,
  writeWhole,
} from '../../domain/aliens/support';
import { askToTheEnd, play, winNext } from './play';

const namesOf = (aliens: readonly { name: string }[]) => aliens.map(({ name }) => name);

function inBattle(state = defaults(), seed = 1) {
  const opened = open(state, seed);
  opened.service.adventure.fight(0);
  return { ...opened, view: () => opened.service.adventure.battle() };
}

test.each([
  [10, {}, 'villain', 1],
  [12, {}, 'villain', 1],
  [13, {}, 'villain', 2],
  [20, {}, 'villain', 3],
  [9, {}, 'player', 1],
  [7, {}, 'player', 2],
  [1, {}, 'player', 2],
  [7, { isFury: true }, 'player', 4],
  [7, { isLow: true }, 'villain', 2],
  [11, { isLow: true }, 'player', 1],
  [5, { attributes: ['speed', 'strength'] }, 'villain', 1],
])('a figure of %i against 10 with %j hurts the %s by %i', (figure, twist, hurts, damage) => {
  const threat = { attributes: ['speed'], level: 10, isLow: false, isFury: false, ...twist };
  expect(clash(profile('A', figure), threat)).toMatchObject({ hurts, damage });
});

test('a turn does what its bars showed, and is one change with its counters', () => {
  const opened = inBattle();
  const [before, text] = [opened.view(), writeWhole(opened.roster)];
  const { hurts, damage } = before.squad[2].clash;
  expect(play(opened, 2)).toMatchObject({ hurts, damage, place: 2 });
  expect(opened.view()).toMatchObject({
    hearts: before.hearts - (hurts === 'player' ? damage : 0),
    health: before.health - (hurts === 'villain' ? damage : 0),
    threat: { level: before.upcoming[0].level, attributes: before.upcoming[0].attributes },
  });
  expect(opened.log.length).toBe(2);
  expect(opened.roster.tree.root?.item).toMatchObject({ name: 'Diamondhead', used: 1, chosen: 1 });

  opened.undo();
  expect(opened.view()).toEqual(before);
  expect(writeWhole(opened.roster).split('==========')[1]).toBe(text.split('==========')[1]);
  expect(opened.service.alien('Diamondhead')).toMatchObject({ used: 0, chosen: 0 });
});

test('an alien recharges in a queue, and a repeated or stale command does nothing', () => {
  const opened = inBattle();
  const waits = () => opened.view().squad.map(({ wait }) => wait);
  const first = play(opened, 'watch').place;
  expect(waits()[first]).toBe(2);
  expect(play(opened, first)).toBeUndefined();
  expect(opened.service.adventure.play(0, 'watch')).toBeUndefined();
  const second = play(opened, 'watch').place;
  expect([waits()[first], waits()[second]]).toEqual([1, 2]);
  play(opened, 'watch');
  expect([waits()[first], waits()[second]]).toEqual([0, 1]);
});

test('the watch sends the best who is ready; that is a use, and the last blow a win', () => {
  const opened = inBattle();
  while (!opened.view().result) {
    const ready = opened.view().squad.filter(({ wait }) => wait === 0);
    expect(play(opened, 'watch').power).toBe(Math.max(...ready.map(({ clash }) => clash.power)));
  }
  const sum = (counter) => opened.roster.vector.slice().reduce((all, one) => all + one[counter], 0);
  expect([sum('used'), sum('chosen'), sum('won')]).toEqual([opened.view().turn, 0, 1]);
  expect(opened.roster.tree.root?.item.won).toBe(1);
});

test('a battle follows from its seed and choices: in a log, a snapshot or a file', () => {
  const opened = inBattle();
  play(opened, 4);
  play(opened, 'watch');
  const logged = defaults();
  for (const change of opened.log) documentType.apply(logged, change);
  const copies = [logged, reloaded(opened.roster), read(write(opened.roster)).state];
  const [middle, end] = [opened.view(), askToTheEnd(opened)];
  for (const copy of copies.map((state) => open(state, 99))) {
    expect(copy.service.adventure.battle()).toEqual(middle);
    copy.service.adventure.fight(0);
    expect(askToTheEnd(copy)).toEqual(end);
  }
  expect(inBattle(defaults(), 2).view()).not.toEqual(inBattle().view());
});

test('each first win opens the next battle and unlocks an alien; the best stars are kept', () => {
  const opened = open();
  const { adventure } = opened.service;
  expect(namesOf(adventure.reserves())).toEqual(names(opened.roster).slice(0, 5));
  adventure.fight(1);
  expect(opened.log).toEqual([]);
  for (let level = 0; level < 15; level++) {
    const { name } = opened.roster.vector.at(5 + level);
    expect(adventure.map()).toMatchObject({ chosen: { level }, prize: { name } });
    expect(winNext(opened).prize.name).toBe(name);
    expect(namesOf(adventure.map().squad)).toContain(name);
  }
  adventure.fight(4);
  askToTheEnd(opened);
  expect(adventure.map().stars).toEqual(Array(15).fill(3));
});

test('a loss gives a hint that holds on the next try', () => {
  const opened = open();
  const { adventure } = opened.service;
  for (let level = 0; level < 8; level++) winNext(opened);
  adventure.fight(8);
  const start = adventure.battle();
  const { result, hint, squad } = askToTheEnd(opened);
  expect([result, hint.kind, adventure.map().stars.length]).toEqual(['lost', 'save', 8]);
  const needed = squad.find(({ name }) => name === hint.alien.name);
  expect(clash(needed, hint.threat).hurts).toBe('villain');
  adventure.retry();
  expect(adventure.battle()).toEqual(start);
});

test('an endless run carries its hearts on, and its best score outlives it', () => {
  const opened = open();
  const { adventure } = opened.service;
  for (let level = 0; level < 17; level++) winNext(opened);
  expect(adventure.map(15)).toMatchObject({ best: 2, chosen: { level: 17 }, unfinished: 17 });
  let last = adventure.battle();
  while (last.result === 'won') {
    adventure.fight(last.next.level);
    expect(adventure.battle().hearts).toBe(Math.min(5, last.hearts + 1));
    last = askToTheEnd(opened);
  }
  adventure.retry();
  expect(adventure.map()).toMatchObject({ best: last.level - 15, chosen: { level: 15 } });
});

test('the squad takes unlocked aliens and those of the player’s own design, once each', () => {
  const opened = open();
  const { service } = opened;
  service.register({ ...profile('Mine'), eyes: 2 });
  const pick = (name: string, place: number) =>
    service.adventure.pick(service.alien(name).order, place, 0);
  pick('Way Big', 0);
  pick('Mine', 1);
  pick('Mine', 2);
  const squad = ['Heatblast', 'Mine', 'Diamondhead', 'XLR8', 'Grey Matter'];
  expect(namesOf(service.adventure.map().squad)).toEqual(squad);

  service.remove('Mine');
  service.register(profile('Stranger'));
  expect(namesOf(service.adventure.map().squad).toSorted()).toEqual(
    names(opened.roster).slice(0, 5).toSorted(),
  );
});

test('editing, renaming or deleting the aliens of a battle leaves it as it was', () => {
  const [opened, untouched] = [inBattle(), inBattle()];
  const { service, roster } = opened;
  for (const one of [opened, untouched]) play(one, 'watch');
  service.edit('XLR8', profile('Zoom', 20));
  service.remove('Heatblast');
  service.edit('Ditto', { name: 'Heatblast' });
  expect(namesOf(opened.view().squad)).toContain('Zoom');

  const copy = open(read(write(roster)).state);
  for (const name of names(roster)) service.remove(name);
  const { result, hearts, turn } = askToTheEnd(untouched);
  expect(askToTheEnd(opened)).toMatchObject({ result, hearts, turn });
  expect(askToTheEnd(copy)).toMatchObject({ result, hearts, turn });
  expect(copy.service.alien('Heatblast')?.used).toBe(0);

  expect(reloaded(roster).progress).toEqual(roster.progress);
  service.adventure.fight(1);
  expect(service.adventure.map().squad).toEqual([]);
  expectSound(copy.roster);
});

test('a roster of 100,000 is played with turns as small as any', () => {
  const opened = open();
  opened.service.generate(99_980);
  winNext(opened);
  expect(opened.service.adventure.map().stars).toEqual([3]);
  expect(JSON.stringify(opened.log.at(-1)).length).toBeLessThan(1_000);
});

test('a duel drafts, calls and answers in turn, and counts for the aliens', () => {
  const { service } = open(
    read('A;9;1;5;1;0;0;0\nB;2;8;5;1;0;0;0\nC;3;3;5;1;0;0;0\nD;4;4;5;1;0;0;0\nE;1;1;1;1;0;0;0')
      .state,
  );
  const { duel } = service;
  duel.start();
  for (const card of [0, 0, 1, 2, 3]) duel.play(card);
  expect(duel.view().cards.map(({ owner }) => owner)).toEqual([0, 1, 0, 1, undefined]);

  duel.play(0, 'intelligence');
  expect(duel.view()).toMatchObject({ phase: 'call', side: 1 });
  duel.play(1, 'strength');
  expect(duel.view()).toMatchObject({ phase: 'answer', side: 0 });
  duel.play(2);
  duel.play(2, 'speed');
  expect(duel.view()).toMatchObject({ phase: 'call', side: 0, points: [0, 1] });
  duel.play(0, 'speed');
  service.remove('A');
  duel.play(3);
  expect(duel.view()).toMatchObject({ phase: 'over', points: [0, 1] });
  expect(service.alien('B')).toMatchObject({ used: 1, chosen: 1, won: 1 });
  expect(service.alien('D')).toMatchObject({ used: 1, chosen: 1, won: 0 });
});

test('a duel is stored from its first move, resumes after a reload, and can be given up', () => {
  const { service, roster, log } = open();
  service.duel.resume();
  expect(log).toEqual([]);
  for (let card = 0; card < 10; card++) service.duel.play(card);
  service.duel.play(1, 'speed');
  expect(write(roster)).toBe(service.adn());

  const logged = defaults();
  for (const change of log) documentType.apply(logged, change);
  for (const state of [logged, reloaded(roster), read(writeWhole(roster)).state]) {
    const { duel } = open(state, 99).service;
    duel.resume();
    expect(duel.view()).toEqual(service.duel.view());
  }
  service.duel.start();
  expect(reloaded(roster).progress.duel).toBeUndefined();
});

test('a duel on a large roster has teams of five, from twelve that include the newest', () => {
  const { service } = open();
  service.duel.start();
  for (let card = 0; card < 12; card++) service.duel.play(card);
  const { cards, phase } = service.duel.view();
  expect(phase).toBe('call');
  expect(cards.filter(({ owner }) => owner === 0).length).toBe(5);
  expect(cards.at(-1)).toEqual({ fighter: expect.objectContaining({ name: 'Spitter' }) });
});
