import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tieBreakPresets } from '../../../../src/domain/tournaments/constants';
import { anyCup, AWAY, DRAW, HOME, league, score, SEEDED, start, valueOf } from './support';

const TIE_BREAK_PRESETS = tieBreakPresets('scores');
const headToHeadFirst = { tieBreaks: TIE_BREAK_PRESETS.headToHeadFirst };
const first = { round: 0, match: 0 };

describe('ranks', () => {
  test('equal points share a rank, the next is skipped, and entry order decides the listing', () => {
    const { service, table } = start(6);
    for (const match of [0, 1, 2]) valueOf(service.setResult({ round: 0, match }, HOME));
    expect(table()).toEqual(['1 A 3', '1 B 3', '1 C 3', '4 D 0', '4 E 0', '4 F 0']);
  });

  test('classic has no tie-break, even between two who have met', () => {
    const { service, table } = start(4);
    const results = [HOME, DRAW, AWAY, HOME, AWAY, DRAW];
    results.forEach((result, at) =>
      valueOf(service.setResult({ round: at >> 1, match: at % 2 }, result)),
    );
    expect(table(0)).toEqual(['1 A 3', '2 B 1', '2 D 1', '4 C 0']);
    expect(table(1)).toEqual(['1 B 4', '1 D 4', '3 A 3', '4 C 0']);
    expect(table()).toEqual(['1 B 7', '2 D 5', '3 A 3', '4 C 1']);
  });
});

describe('tie-breaks', () => {
  test('a circular tie that nothing breaks is shared by all three', () => {
    const { service, play, table } = league(3);
    service.configure(headToHeadFirst);
    play('A', 1, 0, 'B');
    play('B', 1, 0, 'C');
    play('C', 1, 0, 'A');
    expect(table()).toEqual(['1 A 3', '1 B 3', '1 C 3']);
    expect(service.explanations()).toEqual([{ sharing: ['A', 'B', 'C'] }]);
  });

  test('a circular tie is settled by the mini-table of all three, not by who beat whom', () => {
    const { service, play, table } = league(4);
    service.configure(headToHeadFirst);
    play('A', 1, 0, 'B');
    play('B', 4, 0, 'C');
    play('C', 2, 0, 'A');
    play('A', 1, 0, 'D');
    play('B', 1, 0, 'D');
    play('C', 9, 0, 'D');
    expect(table()).toEqual(['1 B 6', '2 A 6', '3 C 6', '4 D 0']);
    expect(service.explanations()[0]).toEqual({
      above: 'B',
      below: 'A',
      comparisons: [
        { tieBreak: 'head-to-head-points', above: 3, below: 3, among: ['A', 'B', 'C'] },
        { tieBreak: 'head-to-head-difference', above: 3, below: -1, among: ['A', 'B', 'C'] },
      ],
    });
    expect(service.explanations()).toHaveLength(2);

    service.configure({ tieBreaks: TIE_BREAK_PRESETS.differenceFirst });
    expect(table()).toEqual(['1 C 6', '2 B 6', '3 A 6', '4 D 0']);
  });

  test('head-to-head reads every leg', () => {
    const { service, play, table } = league(3, 2);
    service.configure(headToHeadFirst);
    play('A', 1, 0, 'B');
    play('B', 3, 0, 'A');
    play('A', 9, 0, 'C');
    play('B', 1, 0, 'C');
    expect(table()).toEqual(['1 B 6', '2 A 6', '3 C 0']);
  });

  test('chess: half points, Sonneborn–Berger and wins', () => {
    const { service, play, table } = league(4);
    service.configure({ points: { win: 1, draw: 0.5, loss: 0 }, tieBreaks: ['sonneborn-berger'] });
    play('A', 0, 0, 'B');
    play('A', 0, 1, 'C');
    play('A', 1, 0, 'D');
    play('B', 0, 0, 'C');
    play('B', 0, 0, 'D');
    play('C', 1, 0, 'D');
    expect(table()).toEqual(['1 C 2.5', '2 B 1.5', '3 A 1.5', '4 D 0.5']);
    expect(service.explanations()[0].comparisons).toEqual([
      { tieBreak: 'sonneborn-berger', above: 2.25, below: 1.25 },
    ]);
    service.configure({ tieBreaks: ['wins'] });
    expect(table().slice(1, 3)).toEqual(['2 A 1.5', '3 B 1.5']);
  });

  test('scores that are hidden break no ties', () => {
    const { service, play, table } = league(4);
    play('A', 1, 0, 'D');
    play('B', 5, 0, 'C');
    expect(table()[0]).toBe('1 B 3');
    service.configure({ results: 'outcomes' });
    expect(table().slice(0, 2)).toEqual(['1 A 3', '1 B 3']);
  });

  test('points per match ranks those who have played less fairly', () => {
    const { service, play, table } = league(4);
    service.configure({ rankBy: 'points-per-match' });
    play('A', 1, 0, 'B');
    play('A', 0, 0, 'C');
    play('D', 1, 0, 'B');
    expect(table()).toEqual(['1 D 3', '2 A 4', '3 C 1', '4 B 0']);
  });

  test('decimal points that add up to the same are level', () => {
    const { service, play, table } = league(4);
    service.configure({ points: { win: 0.3, draw: 0.2, loss: 0.1 }, tieBreaks: [] });
    play('A', 0, 0, 'B');
    play('A', 0, 1, 'C');
    expect(table().slice(0, 2)).toEqual(['1 A 0.3', '1 C 0.3']);
  });
});

describe('what counts', () => {
  const records = (service) =>
    service
      .standings()
      .map(
        (row) =>
          `${row.name} P${row.played} ${row.won}/${row.drawn}/${row.lost} ${row.scored}-${row.conceded} ${row.points}`,
      );

  test('a rest scores nothing and is not a match played', () => {
    const { service } = league(3);
    service.setResult(first, score(1, 1));
    expect(service.round(0).resting).toEqual(['A']);
    expect(records(service)).toEqual(['B P1 0/1/0 1-1 1', 'C P1 0/1/0 1-1 1', 'A P0 0/0/0 0-0 0']);
  });

  test.each(['unplayed', 'postponed', 'cancelled'] as const)(
    'a match that is %s is no draw',
    (kind) => {
      const { service } = league(2);
      service.setResult(first, score(0, 0));
      service.setResult(first, { kind });
      expect(records(service)).toEqual(['A P0 0/0/0 0-0 0', 'B P0 0/0/0 0-0 0']);
    },
  );

  test('a corrected result counts once', () => {
    const { service } = league(2);
    service.setResult(first, score(2, 0));
    service.setResult(first, score(0, 1));
    expect(records(service)).toEqual(['B P1 1/0/0 1-0 3', 'A P1 0/0/1 0-1 0']);
  });

  test('a forfeit is the set score, and earns nothing even where a loss does', () => {
    const { service } = league(2);
    service.configure({ points: { win: 3, draw: 2, loss: 1 }, forfeitScore: 2 });
    service.setResult(first, { kind: 'forfeit', by: 'home' });
    expect(records(service)).toEqual(['B P1 1/0/0 2-0 3', 'A P1 0/0/1 0-2 0']);
  });

  test('a double no-show is a loss for both, and completes the round', () => {
    const { service } = league(2);
    service.setResult(first, { kind: 'forfeit', by: 'both' });
    expect(records(service)).toEqual(['A P1 0/0/1 0-0 0', 'B P1 0/0/1 0-0 0']);
    expect(service.round(0).complete).toBe(true);
  });

  test('an adjustment counts from its round on', () => {
    const { service, play, table } = league(2, 2);
    play('A', 1, 0, 'B');
    service.addAdjustment({ participant: 0, points: -4, round: 1, reason: 'Ineligible player' });
    expect(table(0)).toEqual(['1 A 3', '2 B 0']);
    expect(table()).toEqual(['1 B 0', '2 A -1']);
    service.removeAdjustment(0);
    expect(table()).toEqual(['1 A 3', '2 B 0']);
  });

  test('an adjustment dated in a later round is not in today’s table', () => {
    const { service, play, table } = league(2, 3);
    service.addAdjustment({ participant: 0, points: -4, round: 2, reason: 'From March' });
    play('A', 1, 0, 'B');
    expect(table()).toEqual(['1 A 3', '2 B 0']);
    play('A', 1, 0, 'B');
    expect(table()).toEqual(['1 A 2', '2 B 0']);
  });

  test('a withdrawal voids the results or awards the rest, and can be taken back', () => {
    const { service, play, table } = league(4);
    play('A', 2, 0, 'D');
    play('B', 1, 1, 'C');
    const before = table();
    service.withdraw(0, 'void');
    expect(table()).toEqual(['1 B 1', '1 C 1', '3 D 0', '- A 0']);
    service.withdraw(0, 'award');
    expect(table()).toEqual(['1 B 4', '1 C 4', '3 A 3', '4 D 0']);
    service.withdraw(1, 'award');
    expect(service.round(1).matches[1].result).toEqual({ kind: 'forfeit', by: 'both' });
    service.withdraw(0);
    service.withdraw(1);
    expect(table()).toEqual(before);
  });

  test('form is the last five results, oldest first', () => {
    const { service, play } = league(8);
    [...'HBCDEF'].forEach((other, at) => play('A', at % 3, 1, other));
    expect(service.standings().find(({ name }) => name === 'A').form).toEqual([
      'drawn',
      'won',
      'lost',
      'drawn',
      'won',
    ]);
  });
});

test('the chart and the cross table agree with the standings', async () => {
  await fc.assert(
    fc.property(anyCup, ({ service }) => {
      for (const { entrant, ranks } of service.positions()) {
        const rankAfter = (_, round) =>
          service.standings(round).find((row) => row.entrant === entrant).rank;
        expect(ranks).toEqual(ranks.map(rankAfter));
      }
      const count = (cells, wanted) =>
        cells.flat().filter(({ outcome }) => outcome === wanted).length;
      expect(
        service
          .crossTable(0, 0, 9)
          .rows.map(({ name, cells }) => [name, count(cells, 'won'), count(cells, 'lost')]),
      ).toEqual(service.standings().map(({ name, won, lost }) => [name, won, lost]));
    }),
    SEEDED,
  );
});
