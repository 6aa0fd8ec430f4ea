import { expect, test } from 'vitest';
import { SWISS } from '../../../../src/domain/tournaments/stages/swiss/constants';
import { knockout, roundsOf, score } from '../../domain/tournaments/support';
import { arrowsOf, labelsOf, overlapsIn, insideTournament } from './support';

const names = (count: number) => Array.from({ length: count }, (_, index) => `P${index + 1}`);

function valueOf(sum: string): number {
  const [a, operator, b] = sum.trim().split(' ');
  return { '+': +a + +b, '−': a - b, '×': a * b }[operator] ?? +a;
}

test('the classic rule is worked out for a match', async () => {
  const views = await (await insideTournament(['Ana', 'Bea', 'Cai', 'Dan'])).allSteps('round');
  expect(views.slice(0, 2).map(({ explanation }) => explanation!.narration)).toEqual([
    'Ana (1) meets Cai (3) because 1 + 3 = 4, and 4 ≡ 1 (mod 3).',
    'Bea (2) has no partner, since 2 + 2 = 4 ≡ 1 (mod 3), and so meets the last, Dan (4).',
  ]);
});

test.each([2, 3, 6, 7, 12])('with %i, two legs, every sum shown is true', async (count) => {
  const { document, service, allSteps } = await insideTournament(names(count));
  service.turnIntoLeague();
  service.configure(0, { legs: 2 });
  const matches = roundsOf(document.state).flatMap((round) =>
    round.map((match) => ({ match, round })),
  );
  const views = await allSteps('round');
  expect(views).toHaveLength(matches.length);
  for (const [index, view] of views.entries()) {
    const { match, round } = matches[index];
    const sentence = view.explanation!.narration;
    const modulus = Number(/mod (\d+)/.exec(sentence)![1]);
    const claims = [...sentence.matchAll(/\d[\d +−×]*([=≡][\d +−×]+)+/g)];
    expect(claims.length).toBeGreaterThan(0);
    for (const [claim] of claims) {
      const [first, ...others] = claim.split(/[=≡]/).map(valueOf);
      for (const other of others) expect(Math.abs(other - first!) % modulus, sentence).toBe(0);
    }
    const numbers = [...sentence.matchAll(/\((\d+)\)/g)].map(([, number]) => Number(number));
    expect(new Set(numbers)).toEqual(new Set([match.home + 1, match.away + 1]));
    expect(arrowsOf(view)).toEqual(round.map(({ home, away }) => `p${home} hosts p${away}`).sort());
    expect(overlapsIn(view)).toBe(0);
  }
});

test('a cell of the table leads to its own match', async () => {
  const { view } = await insideTournament(names(6));
  const { drawing, timeline } = await view('meetings');
  const cell = drawing!.boxes.find(({ id }) => id === 'm1_4')!;
  const there = await view('round', { at: { key: timeline!.key, position: cell.position! } });
  expect(cell.label).toBe('2');
  expect(there.explanation!.narration).toContain('P2 (2) meets P5 (5)');
});

test('the schedule rests on the round that the board shows', async () => {
  const { service, view } = await insideTournament(names(4));
  const { timeline } = await view('round');
  service.showing({ stage: 0, round: 2, group: 0 });
  const moved = await view('round', { at: { key: timeline!.key, position: 2 } });
  expect(moved.explanation!.narration).toContain('P1 (1) meets P2 (2)');
});

test('a bracket is a binary tree, whose nodes hold the winners', async () => {
  const { service, view } = await insideTournament(names(5), [knockout()]);
  service.editMatch(service.matches()[0].id, { result: score(0, 1) });
  const drawn = await view('');
  expect(drawn.tabs.map(({ id }) => id)).toEqual(['bracket']);
  expect(labelsOf(drawn).sort()).toEqual([...names(5), 'P5']);
  expect([labelsOf(drawn, 'empty').length, arrowsOf(drawn).length, overlapsIn(drawn)]).toEqual([
    3, 8, 0,
  ]);
});

test('a Swiss round is a matching, with no edges until it is paired', async () => {
  const { service, view } = await insideTournament(names(6), [SWISS]);
  const before = await view('');
  expect([
    before.tabs.map(({ id }) => id),
    labelsOf(before).length,
    arrowsOf(before).length,
  ]).toEqual([['matching'], 6, 0]);
  service.swiss.pairByHand(0);
  const drawn = await view('');
  expect([labelsOf(drawn).sort(), arrowsOf(drawn).length, overlapsIn(drawn)]).toEqual([
    names(6),
    3,
    0,
  ]);
});
