import { expect, test } from 'vitest';
import { BestMatchings } from '../../../../../src/domain/tournaments/stages/swiss/matching/best-matchings';
import { cheapestMatching } from '../../../../../src/domain/tournaments/stages/swiss/matching/cheapest-matching';
import { dice } from './random-events';

/** Every perfect matching, as each vertex's mate. */
function everyMatching(size, cost, mates = Array(size).fill(-1)) {
  const one = mates.indexOf(-1);
  if (one === -1) return [mates];
  return mates.flatMap((mate, other) =>
    mate === -1 && other !== one && cost(one, other) < Infinity
      ? everyMatching(size, cost, mates.with(one, other).with(other, one))
      : [],
  );
}

function randomGraph(roll) {
  const [size, density, dearest] = [2 + 2 * roll(6), 2 + roll(6), [1, 2, 5, 50][roll(4)]];
  const costs = Array.from({ length: size ** 2 }, () =>
    roll(8) < density ? roll(dearest + 1) : Infinity,
  );
  return { size, cost: (one, other) => costs[Math.min(one, other) * size + Math.max(one, other)] };
}

const total = (mates, cost) => mates.reduce((sum, mate, one) => sum + cost(one, mate), 0);

function cheapest(matchings, cost) {
  const lowest = Math.min(...matchings.map((mates) => total(mates, cost)));
  return matchings.filter((mates) => total(mates, cost) === lowest);
}

test('finds a cheapest matching, and its proof describes exactly the cheapest ones', () => {
  let nested = 0;
  for (let seed = 0; seed < 2500; seed++) {
    const roll = dice(seed);
    const { size, cost } = randomGraph(roll);
    const all = everyMatching(size, cost);
    if (all.length === 0) continue;
    const found = cheapestMatching(size, cost, roll(2) ? all[roll(all.length)] : []);
    const best = cheapest(all, cost).map(String);
    expect(best, `seed ${seed}`).toContain(String(found.mates));

    const leaving = (mates, set) =>
      mates.filter(
        (mate, one) => found.oddSets[one].includes(set) && !found.oddSets[mate].includes(set),
      );
    const described = all.filter(
      (mates) =>
        mates.every((mate, one) => found.slack(one, mate) === 0) &&
        found.oddSets.flat().every((set) => leaving(mates, set).length === 1),
    );
    expect(described.map(String), `seed ${seed}`).toEqual(best);
    if (found.oddSets.some((sets) => sets.length > 1)) nested++;
  }
  expect(nested).toBeGreaterThan(20);
});

test('with no perfect matching, names vertices that cannot all be matched', () => {
  let stuck = 0;
  for (let seed = 0; seed < 1000; seed++) {
    const { size, cost } = randomGraph(dice(seed));
    if (everyMatching(size, cost).length > 0) continue;
    stuck++;
    const { crowd, outlets } = cheapestMatching(size, cost);
    // Even if all the others could be matched in any way, the crowd could not.
    const eased = (one, other) =>
      crowd.includes(one) || crowd.includes(other) ? cost(one, other) : 0;
    expect(everyMatching(size, eased)).toEqual([]);
    const reached = [...Array(size).keys()].filter((other) =>
      crowd.some((one) => one !== other && cost(one, other) < Infinity),
    );
    expect([...crowd, ...outlets]).toEqual(expect.arrayContaining(reached));
  }
  expect(stuck).toBeGreaterThan(100);
});

test('aims narrow the matchings in turn, and the one that ruled out an edge is known', () => {
  for (let seed = 0; seed < 800; seed++) {
    const roll = dice(seed);
    const { size, cost } = randomGraph(roll);
    const left = [everyMatching(size, cost)];
    if (left[0].length === 0) continue;
    const vertices = [...Array(size).keys()];
    const ways = new BestMatchings((one, other) => cost(one, other) < Infinity, left[0][0]);
    for (let aim = 1; aim <= 4; aim++) {
      const counted = vertices.filter(() => roll(3) > 0);
      const costs = Array.from({ length: size ** 2 }, () => +(roll(4) === 0));
      const costOf = (one, mate) => costs[one * size + mate];
      ways.minimise(aim, counted, costOf);
      left.push(
        cheapest(left.at(-1), (one, mate) => (counted.includes(one) ? costOf(one, mate) : 0)),
      );
    }
    for (const vertex of vertices) {
      ways.chooseLowestMate(5 + vertex, vertex);
      left.push(cheapest(left.at(-1), (one, mate) => (one === vertex ? mate : 0)));
    }
    const mates = vertices.map((vertex) => ways.mateOf(vertex));
    expect([mates], `seed ${seed}`).toEqual(left.at(-1));

    const settled = new Set(roll(2) ? [0, mates[0]] : []);
    const [one, ...free] = vertices.filter((vertex) => !settled.has(vertex));
    for (const other of free.filter((vertex) => vertex !== mates[one])) {
      const fits = (way) =>
        way[one] === other && [...settled].every((vertex) => way[vertex] === mates[vertex]);
      const aim = left.findIndex((matchings) => !matchings.some(fits));
      expect(ways.ruledOutBy(one, other, settled), `seed ${seed}`).toBe(aim || undefined);
    }
  }
});
