import { expect, test } from 'vitest';
import { withLegs } from '../../../../src/domain/tournaments/schedule';
import { say } from '../../../../src/i18n/inside';
import { arrowsOf, overlapsIn, visitTournament } from './support';

const names = (count: number) => Array.from({ length: count }, (_, index) => `P${index + 1}`);

test('the classic rule is worked out for a match', async () => {
  const frames = await (await visitTournament(['Ana', 'Bea', 'Cai', 'Dan'])).film('round');
  expect(frames.slice(0, 2).map(({ story }) => say(story!.narration[0]!))).toEqual([
    'Ana (1) meets Cai (3) because 1 + 3 = 4, and 4 ≡ 1 (mod 3).',
    'Bea (2) has no partner, since 2 + 2 = 4 ≡ 1 (mod 3), and so meets the last, Dan (4).',
  ]);
});

test.each([2, 3, 6, 7, 12])('with %i, two legs, every sum shown is true', async (count) => {
  const { document, film } = await visitTournament(names(count));
  const tournament = document.state;
  tournament.rounds = withLegs(tournament.rounds, tournament.rounds.length, 2);
  tournament.legs = 2;
  const matches = tournament.rounds.flatMap((round) => round.map((match) => ({ match, round })));
  const frames = await film('round');
  expect(frames).toHaveLength(matches.length);
  for (const [index, frame] of frames.entries()) {
    const { match, round } = matches[index];
    const { code, details } = frame.story!.narration.at(-1)!;
    const [, i, , j, first, second, modulus] = details as number[];
    const congruent = (a, b) => (a - b) % modulus! === 0;
    const holds = {
      'classic-pair': i + j === first && congruent(first, second),
      'classic-last': 2 * i === first && congruent(first, second),
      'berger-pair': congruent(first + second, i) && congruent(first - second, j),
      'berger-last': 2 * i === first && congruent(first, second + 1),
    };
    expect(holds[code], code).toBe(true);
    expect(new Set([i, j])).toEqual(new Set([match.home + 1, match.away + 1]));
    expect(arrowsOf(frame)).toEqual(
      round.map(({ home, away }) => `p${home} hosts p${away}`).sort(),
    );
    expect(overlapsIn(frame)).toBe(0);
  }
});

test('a cell of the table leads to its own match', async () => {
  const { frame } = await visitTournament(names(6));
  const { drawing, story } = await frame('meetings');
  const cell = drawing!.boxes.find(({ id }) => id === 'm1_4')!;
  const there = await frame('round', { at: { key: story!.key, position: cell.position! } });
  expect(cell.label).toBe('2');
  expect(say(there.story!.narration[0]!)).toContain('P2 (2) meets P5 (5)');
});
