import { describe, expect, test } from 'vitest';
import { classicOpponent } from '../../../../src/domain/tournaments/stages/round-robin/pairing';
import { generate } from '../../../../src/domain/tournaments/stages/round-robin/schedule';
import { league, roundsOf, start } from './support';

const written = (rounds) =>
  rounds.map((round) => round.map(({ home, away }) => `${home + 1}-${away + 1}`).join(' '));

describe('classic', () => {
  test('four participants meet in the order of the rule', () => {
    expect(written(roundsOf(start(4).state))).toEqual(['1-3 2-4', '1-4 2-3', '1-2 3-4']);
  });

  test.each([2, 4, 6, 8, 10])('%i participants follow the formula, lower number first', (n) => {
    const expected = [];
    for (let k = 1; k < n; k++) {
      const pairs = [];
      for (let i = 1; i < n; i++) {
        for (let j = i + 1; j <= n; j++) {
          if ((i + (j === n ? i : j) - k) % (n - 1) !== 0) continue;
          pairs.push(`${i}-${j}`);
          expect([classicOpponent(n, k, i), classicOpponent(n, k, j)]).toEqual([j, i]);
        }
      }
      expect(pairs).toHaveLength(n / 2);
      expected.push(pairs.join(' '));
    }
    expect(written(roundsOf(start(n).state))).toEqual(expected);
    expect(new Set(expected.join(' ').split(' ')).size).toBe((n * (n - 1)) / 2);
  });
});

/** The tables as arbiters build them by hand: add n/2 to every number but the last, each round. */
function bergerByRotation(n: number) {
  let round = Array.from({ length: n / 2 }, (_, board) => [board + 1, n - board]);
  return Array.from({ length: n - 1 }, () => {
    const current = round;
    round = round.map((pair) =>
      pair.map((each) => (each === n ? n : ((each - 1 + n / 2) % (n - 1)) + 1)),
    );
    round[0].reverse();
    return current;
  });
}

/** Everything that is wrong with a league's schedule. */
function faults(n: number, legs: number) {
  const rounds = generate('berger', n, legs);
  const perLeg = n % 2 ? n : n - 1;
  const found = new Set<string>();
  const meetings = new Uint8Array(n * n);
  const lastMet = new Int16Array(n * n).fill(-2);
  const sides = Array.from({ length: n }, () => Array(legs).fill(''));
  if (rounds.length !== perLeg * legs) found.add('number of rounds');
  for (const [index, round] of rounds.entries()) {
    const playing = new Set();
    for (const { home, away } of round) {
      const pair = Math.min(home, away) * n + Math.max(home, away);
      if (n > 2 && lastMet[pair] === index - 1) found.add('a pair meets in consecutive rounds');
      lastMet[pair] = index;
      meetings[home * n + away]++;
      playing.add(home).add(away);
      sides[home][Math.floor(index / perLeg)] += 'H';
      sides[away][Math.floor(index / perLeg)] += 'A';
    }
    if (playing.size !== n - (n % 2) || playing.size !== 2 * round.length)
      found.add('not once a round');
  }
  for (let one = 0; one < n; one++) {
    for (let other = 0; other < one; other++) {
      const [there, back] = [meetings[one * n + other], meetings[other * n + one]];
      if (there + back !== legs || Math.abs(there - back) > 1) found.add('number of meetings');
    }
  }
  for (let leg = 0; leg < legs; leg++) {
    const breaks = sides.flatMap((each) => each[leg].match(/H(?=H)|A(?=A)/g) ?? []).length;
    if (breaks !== (n % 2 ? 0 : n - 2)) found.add('number of breaks');
  }
  if (n > 2 && sides.some((each) => /HHH|AAA/.test(each.join(''))))
    found.add('three times running');
  return [...found].map((fault) => `${n} participants, ${legs} legs: ${fault}`);
}

describe('league', () => {
  const sizes = Array.from({ length: 127 }, (_, index) => index + 2);

  test('leg 1 is the Berger table for every size, the last number being the rest', () => {
    for (const n of sizes) {
      const expected = bergerByRotation(n + (n % 2)).map((round) =>
        round
          .filter((pair) => !pair.includes(n + 1))
          .map((pair) => pair.join('-'))
          .join(' '),
      );
      expect(written(generate('berger', n, 1))).toEqual(expected);
    }
  });

  test.each([1, 2, 3, 4])('with %i legs every size is complete and balanced', (legs) => {
    expect(sizes.flatMap((n) => faults(n, legs))).toEqual([]);
  });

  test('even legs swap sides and play round 1, then the others in reverse', () => {
    const first = ['1-4 2-3', '4-3 1-2', '2-4 3-1'];
    const second = ['4-1 3-2', '4-2 1-3', '3-4 2-1'];
    expect(written(roundsOf(league(4, 4).state))).toEqual([
      ...first,
      ...second,
      ...first,
      ...second,
    ]);
  });
});
