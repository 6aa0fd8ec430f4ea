import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { documentType } from '../../../../src/domain/tournaments/document-type';
import { preview } from '../../../../src/domain/tournaments/preview';
import { openSheet } from './import/support';
import {
  anyResult,
  awkwardText,
  captionsOf,
  doubleElimination,
  event,
  fedBy,
  groups,
  knockout,
  names,
  score,
  SEEDED,
  serve,
  textOf,
  valueOf,
} from './support';

const sportsDay = () => event(16, groups(4), knockout(fedBy(8)));
const members = (api, stage = 0) =>
  api.tables(stage).map(({ rows }) => rows.map(({ name }) => name).join(' '));
const ties = (api, round = 0, stage = 1) =>
  api
    .round(stage, round)
    .matches.map(({ home, away }) => `${home.name ?? '?'}-${away.name ?? '?'}`);

describe('groups', () => {
  test('are filled in a snake', () => {
    expect(members(sportsDay().api)).toEqual(['1 8 9 16', '2 7 10 15', '3 6 11 14', '4 5 12 13']);
  });

  test('a draw is the same for one seed, and another for the next', () => {
    const drawn = (drawSeed) => members(event(16, groups(4, { fill: 'draw', drawSeed })).api);
    expect(drawn(7)).toEqual(drawn(7));
    expect(drawn(8)).not.toEqual(drawn(7));
  });

  test('keep the entrants of one club apart wherever that is possible', async () => {
    const property = fc.property(
      fc.integer({ min: 2, max: 5 }),
      fc.array(fc.nat(4), { minLength: 10, maxLength: 24 }),
      fc.boolean(),
      (count, clubs, isDrawn) => {
        const list = clubs.map((club, at) => `P${at}\tClub ${club}`).join('\n');
        const { entrants } = event(list, groups(count, { fill: isDrawn ? 'draw' : 'snake' })).state
          .stages[0];
        for (const club of new Set(clubs)) {
          const spread = Array.from(
            { length: count },
            (_, group) =>
              entrants.filter((each) => each.group === group && clubs[each.slot.id] === club)
                .length,
          );
          expect(Math.max(...spread) - Math.min(...spread)).toBeLessThanOrEqual(1);
        }
      },
    );
    await fc.assert(property, SEEDED);
  });

  test('can be changed by hand, and the other groups keep their matches', () => {
    const { api, enter } = sportsDay();
    enter('3', 1, 0, '14');
    valueOf(api.regroup(0, [{ slot: { kind: 'participant', id: 0 }, group: 1 }]));
    expect(members(api)).toEqual(['8 9 16', '1 2 7 10 15', '3 6 11 14', '4 5 12 13']);
    expect(api.overview().stages[0]).toMatchObject({ decided: 1, open: 3 + 10 + 5 + 6 });
    expect(api.regroup(0, [{ slot: { kind: 'participant', id: 2 }, group: 0 }])).toMatchObject({
      problem: { code: 'would-lose', results: 1 },
    });
  });

  test('a late team joins a group, and every result and match stays', () => {
    const { api, state, enter, playOut, places } = sportsDay();
    enter('1', 3, 0, '16');
    const before = api.matches();
    valueOf(api.setLineup([...state.participants.map(({ name }) => name), 'Late'].join('\n')));
    expect(
      api.matches().filter(({ home, away }) => ![home.name, away.name].includes('Late')),
    ).toEqual(before);
    expect(api.matches()).toHaveLength(35);
    playOut();
    expect([places().length, places()[0], places().at(-1)]).toEqual([17, '1:1', '17:Late']);
  });

  test('that lead nowhere have no champion', () => {
    const { playOut, places } = event(4, groups(2));
    playOut();
    expect(places()).toEqual(['1:1', '1:2', '3:4', '3:3']);
  });

  test('a match can be added, moved to another round, or have a side swapped', () => {
    const { api, find, enter } = event(4, groups(1));
    const slot = (id) => ({ kind: 'participant', id });
    enter('1', 1, 0, '4');
    valueOf(api.addMatch(0, 3, slot(1), slot(0)));
    valueOf(api.editMatch(find('2', '3').id, { round: 3, away: slot(3) }));
    expect([ties(api, 0, 0), ties(api, 3, 0)]).toEqual([['1-4'], ['2-1', '2-4']]);
    expect(api.overview().stages[0].decided).toBe(1);
    expect(api.addMatch(0, 0, slot(1), slot(1))).toMatchObject({ problem: { code: 'not-rivals' } });
  });
});

describe('going through', () => {
  test('a side names its place until its own group is complete, and then fills itself in', () => {
    const { api, playable } = sportsDay();
    expect(api.round(1, 0).matches[0].home.origin).toEqual({ kind: 'place', place: 1, group: 0 });
    expect(api.round(1, 1).matches[0].away.origin).toMatchObject({
      kind: 'winner',
      tie: { worst: 8, number: 2 },
    });
    const inA = playable().filter(({ group }) => group === 0);
    for (const { id, home, away } of inA) {
      expect(ties(api).join()).not.toMatch(/\d/);
      api.editMatch(id, { result: score(away.id, home.id) });
    }
    expect(ties(api).join().match(/\d+/g)).toEqual(['1', '8']);
  });

  test.each([
    [2, 2],
    [4, 2],
    [8, 2],
    [16, 2],
    [3, 2],
    [6, 2],
    [5, 2],
    [2, 4],
    [4, 4],
    [4, 3],
    [3, 4],
    [2, 3],
    [8, 4],
  ])('of %i groups, the first %i of one meet as late as they can', (count, top) => {
    const { matches } = event(4 * count, groups(count), knockout(fedBy(count * top))).state
      .stages[1];
    const from = (slot) =>
      'tie' in slot
        ? ['home', 'away'].flatMap((side) => from(matches.find(({ id }) => id === slot.tie)[side]))
        : [slot.group];
    const reunions = matches.filter(({ home, away }) =>
      from(home).some((group) => from(away).includes(group)),
    );
    expect(Math.max(...reunions.map(({ stake }) => stake.worst))).toBe(top === 2 ? 2 : 4);
  });

  test('the best thirds are compared per match, and kept from their own group’s winner', async () => {
    const property = fc.property(fc.array(fc.nat(9), { minLength: 80, maxLength: 80 }), (goals) => {
      const { api, playOut } = event(25, groups(6), knockout(fedBy(16)));
      playOut(0, () => score(goals.pop(), goals.pop()));
      fc.pre(api.overview().stages[0].blockingTies.length === 0);
      const tables = api.tables(0);
      const perMatch = ({ points, scored, conceded, played }) =>
        [points, scored - conceded, scored].reduce(
          (sum, each) => 1e4 * sum + (12 * each) / played,
          0,
        );
      const thirds = tables
        .map(({ rows }) => rows[2])
        .sort((one, other) => perMatch(other) - perMatch(one));
      const groupOf = (id) => tables.findIndex(({ rows }) => rows.some((row) => row.id === id));
      const { matches } = api.round(1, 0);
      const through = [...tables.flatMap(({ rows }) => rows.slice(0, 2)), ...thirds.slice(0, 4)];
      expect(new Set(matches.flatMap(({ home, away }) => [home.id, away.id]))).toEqual(
        new Set(through.map(({ id }) => id)),
      );
      expect(matches.filter(({ home, away }) => groupOf(home.id) === groupOf(away.id))).toEqual([]);
    });
    await fc.assert(property, { ...SEEDED, numRuns: 30 });
  });

  test('a tie across the line holds a place back until the organiser settles it', () => {
    const { api, enter } = event(3, groups(1), knockout(fedBy(2)));
    enter('1', 1, 0, '2');
    enter('1', 1, 0, '3');
    enter('2', 0, 0, '3');
    expect(ties(api)).toEqual(['1-?']);
    expect(api.overview().stages[0].blockingTies).toEqual([
      [
        { id: 1, name: '2' },
        { id: 2, name: '3' },
      ],
    ]);
    expect(api.settleTie(0, { order: [2, 1], reason: ' ' })).toMatchObject({
      problem: { code: 'blank-reason' },
    });
    valueOf(api.settleTie(0, { order: [2, 1], reason: 'Lots' }));
    expect(ties(api)).toEqual(['1-3']);
    expect(api.tables(0)[0].rows.map(({ rank, ruling }) => [rank, ruling])).toEqual([
      [1, undefined],
      [2, 'Lots'],
      [3, 'Lots'],
    ]);
    valueOf(api.unsettleTie(0, [1, 2]));
    expect(ties(api)).toEqual(['1-?']);
  });

  test('a cup and a plate share a source, and together place everyone', () => {
    const { api, playOut, places } = event(
      8,
      groups(2),
      knockout({ ...fedBy(8, 5), playOffs: 'third' }),
      knockout({ ...fedBy(4), playOffs: 'third' }),
    );
    playOut(0);
    playOut(2);
    expect(api.overview().finalPlaces).toBeUndefined();
    playOut();
    expect(places()).toEqual(names(8).map((_, at) => `${at + 1}:${at + 1}`));
  });

  test('a wrong score found two rounds later sets aside what followed from it, and one undo brings it back', () => {
    const { api, state, enter, playOut, places, undo } = sportsDay();
    playOut();
    const [before, text] = [places(), textOf(state)];
    const [{ code, results }] = valueOf(enter('9', 30, 0, '8'));
    expect([code, results.length, places()]).toEqual(['set-aside', 3, undefined]);
    const replayed = api.matches().filter(({ setAside }) => setAside);
    expect(replayed.map(({ result }) => result.kind)).toEqual(Array(3).fill('unplayed'));
    expect([replayed[0].away.name, replayed[0].setAside.away]).toEqual(['9', '8']);
    undo();
    expect([places(), textOf(state)]).toEqual([before, text]);
  });

  test('a result stands, the other way round, when its two sides only change places', () => {
    const { api, enter, places } = event(2, groups(1), knockout(fedBy(2)));
    api.editMatch(0, { result: score(1, 0) });
    enter('1', 5, 2, '2');
    expect(valueOf(api.editMatch(0, { result: score(0, 1) }))).toEqual([]);
    expect([ties(api), api.matches()[1].result, places()[0]]).toEqual([
      ['2-1'],
      score(2, 5),
      '1:1',
    ]);
  });
});

describe('changing the format', () => {
  test.each([
    ['addStage', [knockout(fedBy(17))], { code: 'too-many-qualifiers', wanted: 17, count: 16 }],
    ['addStage', [knockout(fedBy(1))], { code: 'too-few' }],
    ['addStage', [groups(9)], { code: 'small-groups' }],
    ['addStage', [groups(33)], { code: 'bad-number', what: 'groups' }],
    ['removeStage', [0], { code: 'stage-needed' }],
    ['redrawStage', [0, groups(2)], { code: 'would-lose', results: 1 }],
  ])('%s refuses case %# with its cause, and changes nothing', (method, args, problem) => {
    const { api, enter, changes } = sportsDay();
    enter('1', 1, 0, '16');
    expect(api[method](...args)).toMatchObject({ problem });
    expect(changes).toHaveLength(1);
  });

  test('a stage that is drawn again takes those it feeds along', () => {
    const { api, playOut, places } = sportsDay();
    valueOf(api.redrawStage(0, groups(2)));
    playOut();
    expect([api.matches().length, places()[0]]).toEqual([56 + 7, '1:1']);
  });

  test('a bracket gains a third-place match in mid-event, and keeps every result', () => {
    const { api, playOut, playable, places } = sportsDay();
    playOut();
    valueOf(api.redrawStage(1, knockout({ ...fedBy(8), playOffs: 'third' })));
    expect(playable().map(({ home, away }) => [home.name, away.name])).toEqual([['4', '3']]);
    playOut();
    expect(places().slice(0, 4)).toEqual(['1:1', '2:2', '3:3', '4:4']);
    expect(api.redrawStage(1, knockout(fedBy(8)))).toMatchObject({
      problem: { code: 'would-lose', results: 1 },
    });
  });

  test('there are 16 stages at most', () => {
    const { api } = event(2, ...Array(16).fill(knockout()));
    expect(api.addStage(knockout())).toMatchObject({
      problem: { code: 'too-many', what: 'stages' },
    });
  });

  test('the sports day is said to take 31 matches, twelve matches long on three courts', () => {
    const { sizes } = preview(names(16).join('\n'), [], [[groups(4), knockout(fedBy(8))]], 3);
    expect(sizes).toEqual([{ ok: true, value: { matches: 31, rounds: 6, turns: 12 } }]);
  });
});

describe('the text file', () => {
  const FILE = readFileSync(
    new URL('../../../fixtures/tournaments/event-2.txt', import.meta.url),
    'utf8',
  );

  test('version 2 opens, and is written the same', () => {
    const { state, title, notices } = valueOf(documentType.read(FILE));
    expect([documentType.write(state, title), notices]).toEqual([FILE, []]);
    expect(
      serve(state)
        .api.overview()
        .finalPlaces[0].places.map(({ name }) => name),
    ).toEqual(['Foxes', 'Owls', 'Moles', 'Bees']);
  });

  test('the words of a match line may be parted by any space', () => {
    const spaced = FILE.replace(/^match: .*/gm, (line) => line.replaceAll(' ', '\u00A0 '));
    expect(valueOf(documentType.read(spaced))).toEqual(valueOf(documentType.read(FILE)));
  });

  test('a score mended by hand sets aside the results that no longer follow, and says so', () => {
    const { notices } = valueOf(
      documentType.read(FILE.replace('Owls | 2-0 | Bees', 'Owls | 0-2 | Bees')),
    );
    expect(notices).toEqual([
      {
        code: 'set-aside',
        results: ['Owls 1-1 Foxes', 'Bees 6-4 3-6 8-10 Moles', 'Moles 6-0 2-1 Bees'],
      },
    ]);
  });

  test('a stage that gives no rounds is drawn', () => {
    const lines = [
      'recreo tournament 2',
      ...names(6).map((name) => `participant: ${name}`),
      'stage: round-robin',
      'groups: 2',
      'stage: knockout',
      'fed by: stage 1 | ranks 1-4',
      'end',
    ];
    expect(textOf(valueOf(documentType.read(lines.join('\n'))).state)).toBe(
      textOf(event(names(6).join('\n'), groups(2), knockout(fedBy(4))).state),
    );
  });

  test('a participant can be listed after a stage that is drawn', () => {
    const text =
      'recreo tournament 2\nparticipant: A\nparticipant: B\nstage: knockout\nstage: round-robin\nparticipant: C\nend';
    expect(
      serve(valueOf(documentType.read(text)).state)
        .api.tables(1)[0]
        .rows.map(({ name }) => name),
    ).toEqual(['A', 'B', 'C']);
  });

  test.each([
    ['stage: knockout | Cup', 'stage: ladder', { expected: 'stage' }],
    ['entrant: Bees | group A', 'entrant: Bees | group C', { expected: 'entrant' }],
    ['Owls | 2-0 | Bees', 'Owls | 2-0 | Moles', { code: 'not-rivals' }],
    ['fed by: stage 1 | ranks 1-2', 'fed by: stage 2 | ranks 1-2', { expected: 'earlier-slot' }],
    [
      'match: tie 1 | main 1-2 |',
      'match: tie 1 | main 1-2 | home winner of 1 |',
      { expected: 'match-details' },
    ],
  ])('%j as %j is refused at its line', (line, replacement, problem) => {
    const number = FILE.split('\n').findIndex((each) => each.startsWith(line)) + 1;
    expect(documentType.read(FILE.replace(line, replacement))).toMatchObject({
      problem: { ...problem, line: number },
    });
  });

  test('the sheets of an event cover every stage', async () => {
    const { api } = serve(valueOf(documentType.read(FILE)).state);
    const results = await api.resultsCsv(
      { language: 'en', hasDecimalComma: false },
      captionsOf(api),
    );
    expect(results).toContain('knockout,,1,,,,Owls,Foxes,1,1,1-1 aet 2-2 pens 3-4');
    expect(
      await api.standingsCsv({ language: 'en', hasDecimalComma: false }, captionsOf(api)),
    ).toMatch(/round-robin,B,1,Foxes,1,0,1.*Final places,,1,Foxes/s);
  });
});

describe('under random results, corrections, withdrawals, newcomers and undo', () => {
  const anyPlan = fc.constantFrom(
    [knockout({ playOffs: 'third' })],
    [knockout({ legs: 2, playOffs: 'all', name: 'A | cup' })],
    [doubleElimination()],
    [groups(2), knockout(fedBy(4))],
    [groups(3, { fill: 'draw', drawSeed: 5 }), doubleElimination(fedBy(4)), knockout(fedBy(6, 5))],
    [groups(2), groups(1, fedBy(4)), knockout(fedBy(2, 1, 1))],
  );
  const pick = (list, at) => list[at % list.length];
  const decisive = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.constantFrom(
        '2-0',
        '0-3',
        '4-1',
        '1-2',
        '1-1 pens 5-4',
        '6-4 6-0',
        '3-6 1-0 home retires',
      ),
    },
    anyResult,
  );

  /** Each takes the event, a number to choose by, a result and a text. */
  const ACTIONS = {
    play: ({ api, playable }, at, result) =>
      playable()
        .slice(0, 1 + (at % 4))
        .forEach(({ id }) => api.editMatch(id, { result: structuredClone(result) })),
    correct: ({ api }, at, result) => api.editMatch(pick(api.matches(), at).id, { result }),
    book: ({ api }, at, _, place) =>
      api.editMatch(pick(api.matches(), at).id, { booking: { place, minutes: at } }),
    withdraw: ({ api, state }, at) =>
      api.editParticipant(pick(state.participants, at).id, {
        withdrawal: pick(['void', 'award', undefined, undefined], at >> 2),
      }),
    describe: ({ api, state }, at, _, text) =>
      api.editParticipant(pick(state.participants, at).id, { name: text, club: text, rating: at }),
    join: ({ api, state }, at) =>
      api.setLineup([...state.participants.map(({ name }) => name), `Late ${at}`].join('\n')),
    leave: ({ api, state }, at) =>
      api.setLineup(
        state.participants
          .toSpliced(at % 9, 1)
          .map(({ name }) => name)
          .join('\n'),
        undefined,
        true,
      ),
    swap({ api }, at) {
      const { match, substitutes } = api.match(pick(api.matches(), at).id);
      if (substitutes.home.length > 0)
        api.editMatch(match.id, { home: pick(substitutes.home, at >> 1).slot });
    },
    settle({ api }) {
      for (const { id, blockingTies } of api.overview().stages)
        for (const tied of blockingTies)
          api.settleTie(id, { order: tied.map((each) => each.id), reason: 'Lots' });
    },
    undo: ({ undo }) => undo(),
  };
  const anyAction = fc.tuple(
    fc.oneof(
      { weight: 3, arbitrary: fc.constantFrom('play', 'play', 'settle') },
      { weight: 2, arbitrary: fc.constantFrom(...Object.keys(ACTIONS)) },
    ),
    fc.nat(200),
    decisive,
    awkwardText,
  );
  const anyDay = [
    fc.integer({ min: 6, max: 9 }),
    anyPlan,
    fc.array(anyAction, { maxLength: 40, size: 'max' }),
  ] as const;

  test('no result ever stands for a side that did not play it', async () => {
    let setAside = 0;
    const property = fc.property(...anyDay, (count, plans, actions) => {
      const day = event(count, ...plans);
      // For each entered result, who were on the board when it was entered.
      const players = new Map();
      const { editMatch } = day.api;
      Object.assign(day.api, {
        editMatch(id, edit) {
          const { home, away } = day.api.match(id).match;
          const reply = editMatch(id, edit);
          const { result } = day.state.stages
            .flatMap(({ matches }) => matches)
            .find((match) => match.id === id);
          if (reply.ok && edit.result && !players.has(result))
            players.set(result, [home.id, away.id].sort());
          return reply;
        },
      });
      for (const [action, at, result, text] of actions) {
        ACTIONS[action](day, at, structuredClone(result), text);
        const entered = new Map(
          day.state.stages
            .flatMap(({ matches }) => matches)
            .map(({ id, result: own }) => [id, own]),
        );
        for (const match of day.api.matches()) {
          if (match.setAside) setAside++;
          if (match.home.id !== undefined) expect(match.home.id).not.toBe(match.away.id);
          if (!['outcome', 'score', 'sets'].includes(match.result.kind)) continue;
          expect([match.home.id, match.away.id].sort()).toEqual(players.get(entered.get(match.id)));
        }
      }
    });
    await fc.assert(property, { ...SEEDED, numRuns: 150 });
    expect(setAside).toBeGreaterThan(20);
  });

  test('any event survives export and opening, and storing and replaying', async () => {
    const seen = ({ api }) => [
      api
        .matches()
        .map(({ home, away, result, state, setAside, place, minutes }) => [
          home.name,
          home.origin,
          away.name,
          away.origin,
          result,
          state,
          setAside,
          place,
          minutes,
        ]),
      api
        .overview()
        .finalPlaces?.map(({ places }) => places.map(({ place, name }) => [place, name])),
    ];
    const { schema, snapshot, restore, apply } = documentType;
    const stored = (state) =>
      restore(v.parse(v.array(schema.chunk), structuredClone(snapshot(state)))).state;
    const property = fc.asyncProperty(...anyDay, async (count, plans, actions) => {
      const day = event(count, ...plans);
      const replayed = stored(day.state);
      const initial = textOf(day.state);
      for (const [action, ...args] of actions) ACTIONS[action](day, ...args);
      const text = textOf(day.state);
      const opened = valueOf(documentType.read(text.normalize('NFC'))).state;
      expect([textOf(opened), seen(serve(opened))]).toEqual([text, seen(day)]);
      const sheet = await day.api.resultsCsv(
        { language: 'es', hasDecimalComma: true },
        captionsOf(day.api),
      );
      // One league's sheet has its rules and not its text, and is tested in `files.test.ts`.
      if (sheet.includes('recreo tournament'))
        expect(textOf((await openSheet(sheet)).state)).toBe(text);

      for (const change of day.changes)
        apply(replayed, v.parse(schema.change, structuredClone(change)));
      expect([replayed, stored(day.state)]).toEqual([day.state, day.state]);
      while (day.undo());
      expect(textOf(day.state)).toBe(initial);
    });
    await fc.assert(property, { ...SEEDED, numRuns: 150 });
  });
});
