import { describe, expect, test } from 'vitest';
import { documentType as type } from '../../../../src/domain/tournaments/document-type';
import { headOf } from '../../../../src/domain/tournaments/stages/stage';
import { combiningService } from '../../../../src/worker/combining/service';
import { createService } from '../../../../src/worker/tournaments/service';
import {
  doubleElimination,
  event,
  fedBy,
  groups,
  HOME,
  knockout,
  score,
  textOf,
} from '../../domain/tournaments/support';
import { newSwiss } from '../../domain/tournaments/swiss/support';
import { CUP, entries, valueOf } from '../support';
import { testCombining } from './properties';
import { elsewhere, mine } from './support';

const NAMES = 'Owls\nFoxes\nBats\nHares\nMoles\nWrens\nToads\nNewts';
const LEAGUE = textOf(event('Owls\nFoxes\nBats\nHares', groups(1)).state);
const CUP_OF_FOUR = textOf(event('Owls\nFoxes\nBats\nHares', knockout()).state);

function pairedSwiss() {
  const { pair, state } = newSwiss(NAMES.split('\n'));
  pair();
  return textOf(state);
}

/** The service, with matches by their sides' names. */
function desk(document) {
  const api = createService(document);
  const find = (one, other) =>
    api
      .matches()
      .findLast(
        ({ home, away }) => [home.name, away.name].sort().join() === [one, other].sort().join(),
      );
  const idOf = (name) => document.state.participants.find((each) => each.name === name).id;
  function enter(line) {
    const [, one, scored, conceded, other] = /^(\w+) (\d)-(\d) (\w+)$/.exec(line);
    const match = find(one, other);
    const result = match.home.name === one ? score(+scored, +conceded) : score(+conceded, +scored);
    valueOf(api.editMatch(match.id, { result }));
  }
  return { api, find, idOf, enter };
}

const withResults = (text, ...lines) =>
  elsewhere(type, text, (document) => lines.forEach(desk(document).enter));
const resultsOf = ({ tab }) =>
  tab
    .text()
    .split('\n')
    .filter((line) => /\| \d-\d/.test(line))
    .sort();

describe('at random', () =>
  testCombining({
    type,
    starts: [
      [groups(1, { legs: 2 })],
      [groups(2), knockout(fedBy(4))],
      [knockout({ legs: 2, playOffs: 'third' })],
      [doubleElimination()],
    ]
      .map((stages) => textOf(event(NAMES, ...stages).state))
      .concat(pairedSwiss()),
    targets: 12,
    edit(document, target, variant) {
      const api = createService(document);
      const { participants, stages } = document.state;
      const { id } = stages[0].matches[target % 4];
      if (target < 4)
        api.editMatch(id, { result: variant % 5 ? score(variant, 0) : { kind: 'postponed' } });
      else if (target < 8)
        api.editMatch(id, { booking: { date: '2027-05-01', place: `Pitch ${variant}` } });
      else if (target < 10)
        api.editParticipant(
          participants[target - 6].id,
          variant % 2 ? { name: `Team ${target}.${variant}` } : { club: `Club ${variant}` },
        );
      else if (target === 10) api.configure(stages[0].id, { forfeitScore: variant });
      else if (stages[0].adjustments)
        api.addAdjustment(stages[0].id, {
          participant: participants[0].id,
          points: -1 - variant,
          round: 0,
          reason: 'Late',
        });
    },
    contentOf: (text) => text.split('\n').sort(),
  }));

test('three helpers send a file after every round, and one conflict is settled once', async () => {
  const own = await mine(LEAGUE);
  const sent = await own.send();
  desk(own.tab).enter('Owls 2-1 Foxes');
  await own.send();
  const first = [
    withResults(sent, 'Owls 2-7 Foxes'),
    withResults(sent, 'Bats 1-0 Hares'),
    withResults(sent, 'Owls 3-3 Bats'),
  ];
  const { items, conflicts, amount } = await own.compare(...first);
  expect([conflicts, amount, items.length]).toEqual([1, { main: 3, others: 0 }, 3]);
  expect(items[0]).toMatch(/^(Owls 2–1 Foxes \| Owls 2–7 Foxes|Foxes 1–2 Owls \| Foxes 7–2 Owls)$/);
  await expect(own.apply()).rejects.toThrow('conflicts-open');
  await own.apply({ choices: { 0: 'mine' } });

  const more = ['Foxes 4-0 Hares', 'Owls 5-0 Hares', 'Foxes 6-0 Bats'];
  for (const [helper, file] of first.entries()) {
    expect(await own.combine(withResults(file, more[helper]))).toMatchObject({
      size: 1,
      conflicts: 0,
    });
  }
  expect(own.tab.text()).toBe(
    withResults(
      own.tab.text(),
      'Owls 2-1 Foxes',
      'Bats 1-0 Hares',
      'Owls 3-3 Bats',
      ...more,
    ).replace('Theirs', own.tab.title),
  );
  expect((await entries()).filter(({ binned }) => !binned).map(({ id }) => id)).toEqual([
    own.tab.id,
  ]);
});

test('a helper’s correction is taken, and a result that they cleared is asked about', async () => {
  const own = await mine(LEAGUE);
  const first = withResults(
    LEAGUE,
    'Owls 1-0 Foxes',
    'Bats 1-0 Hares',
    'Owls 1-0 Bats',
    'Foxes 1-0 Hares',
  );
  await own.combine(first);
  const corrected = withResults(first, 'Owls 4-0 Foxes');
  expect(await own.combine(corrected)).toMatchObject({ size: 1, conflicts: 0, isInDoubt: false });
  const second = elsewhere(type, corrected, (document) => {
    const { api, find } = desk(document);
    api.editMatch(find('Bats', 'Hares').id, { result: { kind: 'unplayed' } });
  });
  expect(await own.combine(second, { conflicts: 0 })).toMatchObject({ size: 1, isInDoubt: true });
  expect(resultsOf(own)).toEqual(resultsOf({ tab: { text: () => second } }));
});

test('a result for a match whose sides are different here is listed, never applied', async () => {
  const own = await mine(CUP_OF_FOUR);
  ['Owls 0-1 Hares', 'Foxes 1-0 Bats'].forEach(desk(own.tab).enter);
  const before = own.tab.text();
  const theirs = withResults(CUP_OF_FOUR, 'Owls 1-0 Hares', 'Foxes 1-0 Bats', 'Owls 5-0 Foxes');
  const kept = await own.combine(theirs, { conflicts: 'mine' });
  expect([kept.items[1], kept.unapplied, own.tab.text()]).toEqual(['Owls 5–0 Foxes', 1, before]);
});

test('a stand-in does not inherit a result, but a renamed team does', async () => {
  const theirs = withResults(LEAGUE, 'Owls 1-0 Foxes', 'Bats 2-0 Hares');
  const own = await mine(LEAGUE);
  const { api, idOf } = desk(own.tab);
  valueOf(api.setLineup('Hawks\nFoxes\nBats\nHares'));
  valueOf(api.editParticipant(idOf('Bats'), { name: 'Vampires' }));
  expect(await own.combine(theirs)).toMatchObject({ size: 2, unapplied: 1 });
  expect(resultsOf(own)).toEqual([expect.stringContaining('Vampires')]);
});

test('a late entrant comes with the new pairings, and results stay', async () => {
  const sent = withResults(LEAGUE, 'Owls 1-0 Foxes');
  const own = await mine(sent);
  desk(own.tab).enter('Bats 2-0 Hares');
  const theirs = elsewhere(type, sent, (document) => {
    valueOf(desk(document).api.setLineup('Owls\nFoxes\nBats\nHares\nMoles'));
    desk(document).enter('Moles 3-0 Owls');
  });
  expect((await own.compare(theirs)).items[0]).toBe('Moles joins');
  expect(combiningService.unapplied({ choices: { 0: 'mine' } }), 'without Moles').toEqual([1, 2]);
  expect([await own.apply(), resultsOf(own).length]).toEqual([0, 3]);
});

test('a new draw that would drop one of the user’s results is not applied', async () => {
  const own = await mine(LEAGUE);
  desk(own.tab).enter('Bats 2-0 Hares');
  const before = own.tab.text();
  const theirs = elsewhere(type, LEAGUE, (document) =>
    valueOf(desk(document).api.setLineup('Owls\nFoxes\nBats')),
  );
  expect((await own.combine(theirs)).unapplied).toBe(2);
  expect(own.tab.text()).toBe(before);
});

test('a classic file, which has no id, combines and stays classic', async () => {
  const own = await mine(CUP);
  own.tab.commit({
    type: 'matches',
    matches: [{ ...own.tab.state.stages[0].matches[0], result: HOME }],
  });
  const { items } = await own.combine(CUP.replace('2 4\n', '2 4 0 3\n').replace('Ñandúes', 'Emus'));
  expect(items).toEqual(['Ñandúes is now called Emus', 'Foxes beat Búhos']);
  expect(own.tab.text()).toBe(
    '4\n1\nOwls\nBúhos\nEmus\nFoxes\n1 3 3 0\n2 4 0 3\n1 4\n2 3\n1 2\n3 4\n',
  );
});

test('a later round is not applied to a classic tournament without the round before it', async () => {
  const own = await mine(CUP);
  await own.compare(
    CUP.replace('\n0\n', '\n1\n').replace('1 3\n2 4\n1 4\n', '1 3 3 0\n2 4 3 0\n1 4 3 0\n'),
  );
  expect(await own.apply({ choices: { 1: 'mine' } })).toBe(1);
  expect(own.tab.text()).toBe(CUP.replace('1 3\n', '1 3 3 0\n'));
});

test('a Swiss round that a helper paired and played comes in, beside an absence entered here', async () => {
  const sent = `recreo tournament 2\n${NAMES.replace(/^/gm, 'participant: ')}\nstage: swiss\nrounds: 3\nend\n`;
  const own = await mine(sent);
  const [stage] = own.tab.state.stages;
  const absences = [{ round: 2, participant: 7, worth: 'half' }];
  own.tab.commit({ type: 'stage-head', head: { ...headOf(stage), absences } });
  const boards = [
    'Owls | 1-0 | Moles',
    'Wrens | 0-1 | Foxes',
    'Bats | 1-0 | Toads',
    'Newts | 1-0 | Hares',
  ];
  const theirs = sent.replace(
    'end',
    `why: round 1 | Owls | Moles | by hand\nround 1\n${boards.join('\n')}\nend`,
  );
  expect(await own.combine(theirs)).toMatchObject({
    conflicts: 0,
    unapplied: 0,
    amount: { main: 4 },
  });
  expect(own.tab.text()).toBe(
    elsewhere(type, theirs.replace('why', 'absent: round 3 | Newts | half\nwhy'), () => {}).replace(
      'Theirs',
      own.tab.title,
    ),
  );
  expect((await own.compare(await own.send())).items).toEqual([]);
});

test('a timetable and its referees come in under the user’s ids, and go with undo', async () => {
  const own = await mine(LEAGUE);
  valueOf(desk(own.tab).api.setLineup('Hawks\nFoxes\nBats\nHares'));
  const sent = await own.send();
  const theirs = elsewhere(type, sent, (document) => {
    const { idOf, find } = desk(document);
    const absences = [{ from: '10:00', to: '11:00', participant: idOf('Hawks') }];
    const hours = { days: [{ from: '09:00' }], minutes: 20, gap: 5, rest: 0, breaks: [] };
    const timetable = {
      ...hours,
      courts: [{ name: 'Gym' }],
      closures: [],
      absences,
      hasReferees: true,
    };
    const match = document.state.stages[0].matches.find(
      ({ id }) => id === find('Foxes', 'Bats').id,
    );
    const booking = { time: '09:00', place: 'Gym', referee: idOf('Hawks') };
    document.commit({ type: 'timetable', timetable });
    document.commit({ type: 'matches', matches: [{ ...match, booking }] });
  });
  await own.combine(theirs);
  expect(own.tab.text()).toBe(theirs.replace('Theirs', own.tab.title));
  await own.undo();
  expect(own.tab.text()).toBe(sent);
});

test.each([
  ['an earlier file of the same helper', []],
  ['another helper who entered most of the same', ['Foxes 4-0 Hares']],
])('%s takes no result away unasked', async (_, own) => {
  const organiser = await mine(LEAGUE);
  const shared = withResults(LEAGUE, 'Owls 2-1 Foxes', 'Bats 1-0 Hares', 'Owls 3-3 Bats');
  await organiser.combine(withResults(shared, 'Owls 5-0 Hares'));
  const late = await organiser.combine(withResults(shared, ...own), { conflicts: 'mine' });
  expect(late).toMatchObject({ conflicts: 1, size: 1 + own.length });
  expect(resultsOf(organiser)).toHaveLength(4 + own.length);
});

test('a result that was sent out, and comes back cleared, is cleared', async () => {
  const own = await mine(LEAGUE);
  for (const line of ['Owls 2-1 Foxes', 'Bats 1-0 Hares', 'Owls 3-3 Bats'])
    desk(own.tab).enter(line);
  const back = elsewhere(type, await own.send(), (document) => {
    const { api, find } = desk(document);
    api.editMatch(find('Bats', 'Hares').id, { result: { kind: 'unplayed' } });
  });
  expect(await own.combine(back)).toMatchObject({ size: 1, conflicts: 0 });
  expect(resultsOf(own)).toHaveLength(2);
});
