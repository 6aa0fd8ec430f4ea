// The Dutch system by exhaustive search, written from the rules and sharing no code with the engine.

const other = (colour) => (colour === 'white' ? 'black' : 'white');
const sum = (values) => values.reduce((total, value) => total + value, 0);
const count = (items, holds) => items.filter(holds).length;
const descending = (values) => values.toSorted((a, b) => b - a);

/** Numbers, or lists of them compared from the front. */
export function compare(a, b) {
  if (!Array.isArray(a)) return a - b;
  for (const [at, item] of a.entries()) {
    const order = at < b.length ? compare(item, b[at]) : 1;
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

export const least = (values) => values.reduce((a, b) => (compare(b, a) < 0 ? b : a));

function describePlayers({ cards, absent, points, firstColour, isLastRound, clubs }) {
  const earned = (entry) => {
    if (entry.kind === 'game') return points[entry.result];
    if (entry.kind === 'absent')
      return { full: points.win, half: points.draw, zero: 0 }[entry.worth];
    return entry.kind === 'bye' || entry.result === 'win' ? points.win : 0;
  };
  const scoreBefore = (start, round) => sum(cards[start].slice(0, round).map(earned));
  const rounds = cards[0].length;
  const numbered = [...cards.keys()].filter(
    (start) => !absent.includes(start) || cards[start].some(({ kind }) => kind !== 'absent'),
  );
  const players = cards.map((card, start) => {
    const games = card.filter(({ kind }) => kind === 'game');
    const colours = games.map(({ colour }) => colour);
    const d = 2 * count(colours, (colour) => colour === 'white') - colours.length;
    let [wants, strength] = [undefined, 0];
    if (Math.abs(d) > 1) [wants, strength] = [d > 0 ? 'black' : 'white', 3];
    else if (colours.length > 1 && colours.at(-1) === colours.at(-2))
      [wants, strength] = [other(colours.at(-1)), 3];
    else if (d !== 0) [wants, strength] = [d > 0 ? 'black' : 'white', 2];
    else if (colours.length > 0) [wants, strength] = [other(colours.at(-1)), 1];
    const floats = card.map((entry, round) => {
      if (entry.kind !== 'game') return entry.kind === 'bye' || earned(entry) > points.loss ? 1 : 0;
      return Math.sign(scoreBefore(start, round) - scoreBefore(entry.opponent, round));
    });
    const score = scoreBefore(start, rounds);
    return {
      ...{ start, score, colours, d, wants, strength, club: clubs?.[start] },
      opponents: games.map(({ opponent }) => opponent),
      wentDown: (ago) => floats.at(-ago) === 1,
      wentUp: (ago) => floats.at(-ago) === -1,
      unplayed: rounds - games.length,
      mayHaveBye: !card.some((entry) => entry.kind !== 'game' && earned(entry) === points.win),
      top: isLastRound && score > (rounds * points.win) / 2,
      lot: numbered.indexOf(start) % 2 === 0 ? firstColour : other(firstColour),
    };
  });
  return players
    .filter(({ start }) => !absent.includes(start))
    .sort((a, b) => b.score - a.score || a.start - b.start);
}

export const mayMeet = (a, b) =>
  !a.opponents.includes(b.start) &&
  !(a.strength === 3 && b.strength === 3 && a.wants === b.wants && !a.top && !b.top);

/** The colour of the higher-ranked player, and the rule that gave it. */
export function colourOfHigher(a, b) {
  if (a.wants !== b.wants) return [a.wants ?? other(b.wants), 'preferences'];
  if (!a.wants) return [a.lot, 'start-number'];
  if (a.strength !== b.strength)
    return [a.strength > b.strength ? a.wants : other(a.wants), 'stronger'];
  if (a.strength === 3 && Math.abs(a.d) !== Math.abs(b.d))
    return [Math.abs(a.d) > Math.abs(b.d) ? a.wants : other(a.wants), 'stronger'];
  for (let ago = 1; ago <= Math.min(a.colours.length, b.colours.length); ago++) {
    if (a.colours.at(-ago) !== b.colours.at(-ago))
      return [other(a.colours.at(-ago)), 'alternation'];
  }
  return [a.wants, 'rank'];
}

const sameClub = ([a, b]) => a.club !== undefined && a.club === b.club;

/** The fewest games within a club, then the lowest score for the bye; undefined if there is no way. */
function completion(players, known) {
  if (players.length === 0) return [0, 0];
  const key = players.map(({ start }) => start).join();
  if (known.has(key)) return known.get(key);
  const [first, ...rest] = players;
  const ways = [];
  if (players.length % 2 === 1 && first.mayHaveBye) {
    const way = completion(rest, known);
    if (way) ways.push([way[0], first.score]);
  }
  for (const second of rest.filter((player) => mayMeet(first, player))) {
    const way = completion(without(rest, [second]), known);
    if (way) ways.push([way[0] + sameClub([first, second]), way[1]]);
  }
  known.set(key, ways.length > 0 ? least(ways) : undefined);
  return known.get(key);
}

const without = (items, gone) => items.filter((item) => !gone.includes(item));

function* everyPairing([first, ...rest], movers) {
  if (!first) return yield [];
  yield* everyPairing(rest, movers);
  for (const second of without(rest, movers).filter((player) => mayMeet(first, player))) {
    for (const pairs of everyPairing(without(rest, [second]), movers))
      yield [[first, second], ...pairs];
  }
}

/** Each way to pair the bracket that lets the round be completed, measured up to the scores that go down. */
function candidates(movers, below, known) {
  const residents = below.filter(({ score }) => score === below[0].score);
  const lower = without(below, residents);
  return [...everyPairing([...movers, ...residents], movers)].flatMap((pairs) => {
    const down = without([...movers, ...residents], pairs.flat());
    const rest = completion([...down, ...lower], known);
    if (!rest) return [];
    const quality = {
      clubs: count(pairs, sameClub) + rest[0],
      'bye-score': rest[1],
      pairs: -pairs.length,
      'down-scores': descending(down.map(({ score }) => score)),
    };
    return [{ pairs, down, residents, lower, quality }];
  });
}

function measure({ pairs, down, residents, lower, quality }, movers, known, nextBest) {
  const sides = pairs.flatMap(([a, b]) => {
    const [colour] = colourOfHigher(a, b);
    const top = a.top || b.top;
    return [
      { ...a, gets: colour, top },
      { ...b, gets: other(colour), top },
    ];
  });
  const moved = pairs.filter(([a]) => movers.includes(a));
  const gap = (mover) => mover.score - residents[0].score + (down.includes(mover) ? 1 : 0);
  const denied = sides.filter(({ wants, gets }) => wants && wants !== gets);
  const endsWithBye =
    down.length === 1 &&
    down[0].mayHaveBye &&
    lower.length % 2 === 0 &&
    down[0].score === quality['bye-score'];
  const downAgain = (ago) => count(without(down, movers), (player) => player.wentDown(ago));
  const upAgain = (ago) => moved.filter(([, b]) => b.wentUp(ago));
  const downGaps = (ago) => descending(movers.filter((mover) => mover.wentDown(ago)).map(gap));
  const upGaps = (ago) => descending(upAgain(ago).map(([mover]) => gap(mover)));
  const key = down.map(({ start }) => start).join();
  if (!nextBest.has(key)) {
    const next = lower.length > 0 ? candidates(down, lower, known) : [];
    nextBest.set(
      key,
      next.length > 0 ? least(next.map((way) => Object.values(way.quality))).slice(1) : [],
    );
  }
  return {
    ...quality,
    'next-bracket': nextBest.get(key),
    'bye-unplayed': endsWithBye ? down[0].unplayed : 0,
    'colour-difference': count(
      sides,
      ({ top, d, gets }) => top && Math.abs(d + (gets === 'white' ? 1 : -1)) > 2,
    ),
    'colour-run': count(
      sides,
      ({ top, colours, gets }) => top && colours.at(-1) === gets && colours.at(-2) === gets,
    ),
    preference: denied.length,
    'strong-preference': count(denied, ({ strength }) => strength >= 2),
    'down-again': downAgain(1),
    'up-again': upAgain(1).length,
    'down-again-earlier': downAgain(2),
    'up-again-earlier': upAgain(2).length,
    'down-gap': downGaps(1),
    'up-gap': upGaps(1),
    'down-gap-earlier': downGaps(2),
    'up-gap-earlier': upGaps(2),
  };
}

function* subsets(items, size) {
  if (size === 0) return yield [];
  for (const [at, item] of items.entries()) {
    for (const rest of subsets(items.slice(at + 1), size - 1)) yield [item, ...rest];
  }
}

/** Lowest sequence first. */
function* arrangements(items, size) {
  if (size === 0) return yield [];
  for (const item of items) {
    for (const rest of arrangements(without(items, [item]), size - 1)) yield [item, ...rest];
  }
}

function* exchanges(size, pairCount) {
  const numbers = Array.from({ length: size }, (_, number) => number);
  const [s1, s2] = [numbers.slice(0, pairCount), numbers.slice(pairCount)];
  for (let exchanged = 0; exchanged <= pairCount; exchanged++) {
    const all = [...subsets(s1, exchanged)].flatMap((leave) =>
      [...subsets(s2, exchanged)].map((enter) => ({
        key: [sum(enter) - sum(leave), descending(leave).map((number) => -number), enter],
        s1: [...without(s1, leave), ...enter],
      })),
    );
    for (const exchange of all.sort((a, b) => compare(a.key, b.key))) {
      yield [exchange.s1, without(numbers, exchange.s1)];
    }
  }
}

function* inOrder(movers, residents, moverPairs, pairCount) {
  for (const paired of subsets(movers, moverPairs)) {
    for (const opponents of arrangements(residents, moverPairs)) {
      const first = paired.map((mover, at) => [mover, opponents[at]]);
      const remainder = without(residents, opponents);
      for (const [s1, s2] of exchanges(remainder.length, pairCount - moverPairs)) {
        for (const order of arrangements(s2, s1.length)) {
          yield [...first, ...s1.map((number, at) => [remainder[number], remainder[order[at]]])];
        }
      }
    }
  }
}

const nameOf = (pairs) =>
  pairs
    .map((pair) =>
      pair
        .map(({ start }) => start)
        .sort()
        .join('-'),
    )
    .sort()
    .join();

/** Each bracket with all its candidates and the one chosen, and the boards. Undefined if there is no pairing. */
export function modelRound(request) {
  const known = new Map();
  let [movers, below] = [[], describePlayers(request)];
  if (below.length < 2 || !completion(below, known)) return undefined;
  const brackets = [];
  while (below.length > 0) {
    const nextBest = new Map();
    const all = candidates(movers, below, known).map((way) => ({
      ...way,
      quality: measure(way, movers, known, nextBest),
    }));
    const quality = least(all.map((way) => Object.values(way.quality)));
    const best = all.filter((way) => compare(Object.values(way.quality), quality) === 0);
    const named = new Map(best.map((way) => [nameOf(way.pairs), way]));
    const { pairs, residents } = best[0];
    const moverPairs = count(pairs, ([a]) => movers.includes(a));
    let chosen;
    for (const tried of inOrder(movers, residents, moverPairs, pairs.length)) {
      if ((chosen = named.get(nameOf(tried)))) break;
    }
    brackets.push({ movers, all, chosen });
    [movers, below] = [chosen.down, chosen.lower];
  }
  const boards = brackets
    .flatMap(({ chosen }) => chosen.pairs)
    .sort(([a, b], [c, d]) =>
      compare([-a.score, -a.score - b.score, a.start], [-c.score, -c.score - d.score, c.start]),
    )
    .map(([a, b]) =>
      colourOfHigher(a, b)[0] === 'white' ? [a.start, b.start] : [b.start, a.start],
    );
  return { brackets, boards, bye: movers[0]?.start };
}
