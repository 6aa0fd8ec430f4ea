import { BracketsManager } from 'brackets-manager';
import { InMemoryDatabase } from 'brackets-memory-db';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { describe, expect, test } from 'vitest';
import { documentType } from '../../../../src/domain/tournaments/document-type';
import { doubleElimination, event, knockout, names, score, textOf, valueOf } from './support';

const SIZES = Array.from({ length: 63 }, (_, index) => index + 2);
const fullSize = (count) => 2 ** Math.ceil(Math.log2(count));

function coin(seed: number) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return () => (uniformInt(generator, 0, 1) ? score(1, 0) : score(0, 1));
}

/** Every participant who could come to fill a slot. */
function reach(matches, slot) {
  if (slot.kind === 'participant') return [slot.id];
  const { home, away } = matches.find(({ id }) => id === slot.tie);
  return [...reach(matches, home), ...reach(matches, away)];
}

describe('a knockout of every size from 2 to 64', () => {
  test('gives the byes to the top seeds, and keeps seeds 1 and 2 apart until the final', () => {
    for (const count of SIZES) {
      const { matches } = event(count, knockout()).state.stages[0];
      const opening = matches
        .filter(({ stake }) => stake.worst === fullSize(count))
        .flatMap(({ home, away }) => [home.id, away.id]);
      const byes = [...Array(count).keys()].filter((id) => !opening.includes(id));
      const meetings = matches.filter(({ home, away }) =>
        [0, 1].every((id) => [...reach(matches, home), ...reach(matches, away)].includes(id)),
      );
      expect([matches.length, byes, meetings], `${count}`).toEqual([
        count - 1,
        [...Array(fullSize(count) - count).keys()],
        [matches.at(-1)],
      ]);
    }
  });

  test.each(['none', 'third', 'all'])(
    'gives everyone one final place, with play-offs: %s',
    (playOffs) => {
      for (const count of SIZES) {
        const { api, playOut } = event(count, knockout({ playOffs }));
        expect(api.overview().finalPlaces).toBeUndefined();
        playOut(0, coin(count));
        const { places } = api.overview().finalPlaces[0];
        expect(places.map(({ id }) => id).sort((a, b) => a - b)).toEqual([...Array(count).keys()]);
        const unshared = Math.min(count, { none: 2, third: 4, all: count }[playOffs]);
        expect(places.slice(0, unshared).map(({ place }) => place)).toEqual(
          Array.from({ length: unshared }, (_, at) => at + 1),
        );
      }
    },
  );

  test('with every place played for, ends in seed order when the better seed always wins', () => {
    for (const count of [3, 6, 11, 16, 21]) {
      const { playOut, places } = event(count, knockout({ playOffs: 'all' }));
      playOut();
      expect(places()).toEqual(Array.from({ length: count }, (_, at) => `${at + 1}:${at + 1}`));
    }
  });
});

test('the club cup has 11 matches, byes for seeds 1 to 5, and ratings set the seeds', () => {
  const list = names(11)
    .map((name, at) => `${name}\t${1_000 + at}`)
    .join('\n');
  const { api, playOut, places } = event(list, knockout({ playOffs: 'third' }));
  expect(api.matches()).toHaveLength(11);
  expect(api.round(0, 0).matches.map(({ home, away }) => home.name + away.name)).toEqual([
    'DC',
    'EB',
    'FA',
  ]);
  playOut(0, ({ home, away }) => score(home.id, away.id));
  expect(places().slice(0, 9)).toEqual(
    ['1:K', '2:J', '3:I', '4:H', '5:D', '5:G', '5:E', '5:F', '9:C'].map((each, at) =>
      at > 3 ? expect.stringMatching(`^${each[0]}:`) : each,
    ),
  );
});

test('in a double elimination of any size nobody is out before a second loss, and all have a place', () => {
  for (const count of SIZES) {
    const { api, playOut } = event(count, doubleElimination());
    playOut(0, coin(count));
    const losses = Array(count).fill(0);
    for (const { home, away, winner } of api.matches())
      losses[winner === 'home' ? away.id : home.id]++;
    const { places } = api.overview().finalPlaces[0];
    expect(losses[places[0].id]).toBeLessThan(2);
    expect(places.slice(1).map(({ id }) => losses[id])).toEqual(Array(count - 1).fill(2));
    expect(places.slice(0, 3).map(({ place }) => place)).toEqual([1, 2, 3].slice(0, count));
  }
});

test('a second final is played only after the first loss of the unbeaten side', () => {
  const { api, playable, places } = event(2, doubleElimination());
  const [opening, final, second] = api.matches();
  api.editMatch(opening.id, { result: score(1, 0) });
  expect(api.editMatch(second.id, { result: score(1, 0) })).toMatchObject({
    problem: { code: 'not-ready' },
  });
  api.editMatch(final.id, { result: score(0, 1) });
  expect(playable().map(({ id }) => id)).toEqual([second.id]);
  api.editMatch(second.id, { result: score(0, 3) });
  expect(places()).toEqual(['1:2', '2:1']);
  expect(valueOf(api.editMatch(final.id, { result: score(1, 0) }))).toEqual([
    { code: 'set-aside', results: ['1 0-3 2'] },
  ]);
  expect(places()).toEqual(['1:1', '2:2']);
});

describe('against brackets-manager', () => {
  /** Plays a bracket there with the better seed winning, and lists who met whom and the final ranks. */
  async function peer(count, type, settings) {
    const storage = new InMemoryDatabase();
    const manager = new BracketsManager(storage);
    const seeding = Array.from({ length: fullSize(count) }, (_, at) =>
      at < count ? String(at + 1) : null,
    );
    const stage = await manager.create.stage({
      tournamentId: 0,
      name: 'Cup',
      type,
      seeding,
      settings,
    });
    const met = [];
    for (;;) {
      const ready = (await storage.select('match')).filter(({ status }) => status === 2);
      if (ready.length === 0) break;
      for (const { id, group_id: group, opponent1, opponent2 } of ready) {
        met.push({ group, pair: [opponent1.id, opponent2.id].sort((a, b) => a - b).join() });
        await manager.update.match({
          id,
          [opponent1.id < opponent2.id ? 'opponent1' : 'opponent2']: { result: 'win' },
        });
      }
    }
    return { met, standings: await manager.get.finalStandings(stage.id) };
  }
  const pairsOf = (matches) =>
    matches.map(({ home, away }) => [home.id, away.id].sort((a, b) => a - b).join()).sort();
  const tiers = (rows, key) =>
    [...new Set(rows.map((row) => row[key]))].map((rank) =>
      rows
        .filter((row) => row[key] === rank)
        .map(({ name }) => name)
        .sort(),
    );

  test.each(SIZES)('a knockout of %i has the same matches and places', async (count) => {
    const { api, playOut } = event(count, knockout());
    playOut();
    const { met, standings } = await peer(count, 'single_elimination', {});
    expect(pairsOf(api.matches())).toEqual(met.map(({ pair }) => pair).sort());
    expect(tiers(api.overview().finalPlaces[0].places, 'place')).toEqual(tiers(standings, 'rank'));
  });

  // With two entrants, brackets-manager makes no losers' side and no final.
  test.each(SIZES.slice(1))(
    'a double elimination of %i has the same winners’ side, size and top two',
    async (count) => {
      const { api, playOut, places } = event(count, doubleElimination({ secondFinal: false }));
      playOut();
      const { met, standings } = await peer(count, 'double_elimination', { grandFinal: 'simple' });
      const winners = api.matches().filter(({ tie }) => tie.label.bracket === 'winners');
      expect(pairsOf(winners)).toEqual(
        met
          .filter(({ group }) => group === 0)
          .map(({ pair }) => pair)
          .sort(),
      );
      expect(api.matches()).toHaveLength(met.length);
      expect(places().slice(0, 2)).toEqual(
        standings.slice(0, 2).map(({ name, rank }) => `${rank}:${name}`),
      );
    },
  );
});

test.each([
  [8, 6],
  [16, 6],
  [32, 8],
  [64, 12],
])('on the losers’ side of %i, no rematch can come while more than %i are left', (count, left) => {
  const { matches } = event(count, doubleElimination()).state.stages[0];
  const tieOf = (slot) => matches.find(({ id }) => id === slot.tie);
  /** The winners' ties whose losers could be here, and those that such a loser would have won. */
  const dropped = (slot) =>
    slot.kind === 'loser'
      ? [tieOf(slot)]
      : ['home', 'away'].flatMap((side) => dropped(tieOf(slot)[side]));
  const before = (tie) =>
    ['home', 'away'].flatMap((side) =>
      tie[side].kind === 'winner' ? [tieOf(tie[side]), ...before(tieOf(tie[side]))] : [],
    );
  const mayRepeat = (one, other) =>
    dropped(one).some((tie) => before(tie).some((won) => dropped(other).includes(won)));
  const rematches = matches.filter(
    ({ stake, home, away }) =>
      stake?.bracket === 'losers' && (mayRepeat(home, away) || mayRepeat(away, home)),
  );
  expect(Math.max(...rematches.map(({ stake }) => stake.worst))).toBeLessThanOrEqual(left);
});

describe('a level tie', () => {
  test.each([
    ['1-1', undefined],
    ['1-1 aet 1-1', undefined],
    ['1-1 aet 1-2', '2'],
    ['1-1 aet 2-2 pens 4-3', '1'],
    ['0-0 pens 3-3 away through', '2'],
    ['2-1 pens 0-5', '1'],
  ])('%s is won by %s', (result, champion) => {
    const { api, places } = event(2, knockout());
    valueOf(api.editMatch(0, { result }));
    expect([places()?.[0], api.matches()[0].tie.isLevel]).toEqual([
      champion && `1:${champion}`,
      !champion,
    ]);
  });

  test('a score after extra time cannot be lower than at full time', () => {
    expect(event(2, knockout()).api.editMatch(0, { result: '2-2 aet 1-0' })).toMatchObject({
      problem: { code: 'bad-extra-time' },
    });
  });

  test.each([
    ['2-0', '1-0', '1'],
    ['2-0', '2-0', undefined],
    ['2-0', '2-0 aet 3-0', '2'],
    ['2-0', '2-0 pens 4-5', '1'],
    ['5-0', 'away forfeits', '2'],
    ['home win', 'home win away through', '1'],
  ])('two legs of %s and %s are won by %s', (first, second, champion) => {
    const { api, places } = event(2, knockout({ legs: 2, singleFinal: false }));
    valueOf(api.editMatch(0, { result: first }));
    expect(places()).toBeUndefined();
    valueOf(api.editMatch(1, { result: second }));
    expect(places()?.[0]).toBe(champion && `1:${champion}`);
  });
});

test('when both stay away nobody goes through, and the next opponent has a bye', () => {
  const { api, find, enter, places } = event(4, knockout());
  api.editMatch(find('1', '4').id, { result: 'both forfeit' });
  enter('3', 1, 0, '2');
  expect(places()).toEqual(['1:3', '2:1', '2:4', '2:2']);
});

describe('after play has begun', () => {
  test.each([knockout(), knockout({ legs: 2 }), doubleElimination()])(
    'a newcomer plays for a place, and no result is lost: %o',
    (plan) => {
      for (const count of [5, 8, 11, 16]) {
        const { api, state, playable, playOut } = event(count, plan);
        const [{ id }] = playable();
        api.editMatch(id, { result: score(7, 0) });
        const before = api.match(id).match;
        valueOf(
          api.setLineup(
            [...state.participants.map(({ name }) => name), 'Late', 'Later'].join('\n'),
          ),
        );
        expect(api.match(id).match).toMatchObject({
          home: before.home,
          away: before.away,
          result: score(7, 0),
        });
        playOut();
        expect(api.overview().finalPlaces[0].places).toHaveLength(count + 2);
        const lost = api
          .matches()
          .filter((match) => match[match.winner === 'home' ? 'away' : 'home'].name === 'Later');
        expect(lost).toHaveLength(plan.kind === 'knockout' ? plan.legs : 2);
      }
    },
  );

  test('matches for places can be added, after a late entry too, and no result is lost', () => {
    const { api, enter, playOut, places, state } = event(7, knockout());
    enter('4', 1, 0, '5');
    valueOf(api.setLineup('1\n2\n3\n4\n5\n6\n7\n8'));
    const slots = () => api.sidesToAdd(0).map(({ slot }) => slot);
    expect(api.addMatch(0, 0, slots()[0], slots().at(-1)).problem).toEqual({ code: 'not-rivals' });
    while (slots().length > 0) valueOf(api.addMatch(0, 0, slots()[0], slots()[1]));
    expect(api.matches().filter(({ winner }) => winner)).toHaveLength(1);
    playOut();
    expect(
      places()
        .map((each) => each[0])
        .join(''),
    ).toBe('12345678');
    expect([api.matches().length, places().slice(0, 4)]).toEqual([
      12,
      ['1:1', '2:2', '3:3', '4:4'],
    ]);
    expect(textOf(valueOf(documentType.read(textOf(state))).state)).toBe(textOf(state));
  });

  test('it is too late to join once everyone has played', () => {
    const { api, playOut, changes } = event(2, knockout());
    playOut();
    expect(api.setLineup('1\n2\n3')).toMatchObject({ problem: { code: 'too-late' } });
    expect(changes).toHaveLength(1);
  });

  test('whoever leaves without playing gives a bye, and whoever withdraws later a forfeit', () => {
    const { api, enter, places } = event(4, knockout());
    enter('1', 1, 0, '4');
    valueOf(api.setLineup('1\n3\n4'));
    valueOf(api.editParticipant(0, { withdrawal: 'void' }));
    expect(places()).toEqual(['1:3', '2:1', '3:4']);
  });

  test('swapping a side exchanges the two, and sets aside what either had played', () => {
    const { api, enter, find } = event(4, knockout());
    enter('1', 2, 0, '4');
    const notices = valueOf(
      api.editMatch(find('2', '3').id, { away: { kind: 'participant', id: 3 } }),
    );
    expect(notices).toEqual([{ code: 'set-aside', results: ['1 2-0 4'] }]);
    expect(
      api
        .round(0, 0)
        .matches.map(({ home, away, result }) => `${home.name}-${away.name} ${result.kind}`),
    ).toEqual(['1-3 unplayed', '2-4 unplayed']);
  });
});

test('a bracket takes 256, and is cut into trees that fit a page', () => {
  const trees = event(256, knockout({ playOffs: 'third' })).api.bracket(0, 4);
  expect(trees.map(({ nodes }) => nodes.length)).toEqual([...Array(17).fill(15), 1]);
  expect(documentType.create({ names: names(257).join('\n'), stages: [knockout()] })).toMatchObject(
    { problem: { code: 'too-many', limit: 256 } },
  );
});
