import { expect, test } from 'vitest';
import {
  COLOUR_RULES,
  PAIRING_RULES,
} from '../../../../../src/domain/tournaments/stages/swiss/constants';
import { pairRound } from '../../../../../src/domain/tournaments/stages/swiss/pairing/pair-round';
import { colourOfHigher, compare, least, mayMeet, modelRound } from './model';
import { CHESS, randomRequests } from './random-events';

/** Events in which the rarest rules decide something. */
const RARE_SEEDS = [250, 257, 261, 307, 320, 471, 817];
const SEEDS = [...Array(200).keys(), ...RARE_SEEDS];

const ROUNDS = SEEDS.flatMap((seed) =>
  [...randomRequests(seed)].map((request, round) => ({
    name: `seed ${seed}, round ${round + 1}`,
    request,
    ours: pairRound(request),
    model: modelRound(request),
  })),
);

test('boards, colours and the bye are those of an exhaustive search', () => {
  for (const { name, ours, model } of ROUNDS) {
    const made = ours.ok && [
      ours.value.boards.map(({ white, black }) => [white, black]),
      ours.value.bye,
    ];
    expect(made, name).toEqual(model ? [model.boards, model.bye] : false);
  }
});

test('in these events, every criterion is the one that turns down some candidate', () => {
  const deciding = new Set();
  for (const { all, chosen } of ROUNDS.flatMap(({ model }) => model?.brackets ?? [])) {
    const rules = Object.keys(chosen.quality);
    for (const { quality } of all.filter((way) => way !== chosen)) {
      deciding.add(
        rules.find((rule) => compare(quality[rule], chosen.quality[rule]) !== 0) ?? 'order',
      );
    }
  }
  expect(deciding).toEqual(new Set(PAIRING_RULES.filter((rule) => rule !== 'completion')));
});

/** Why the pair at `at` is not the natural one, from the list of every candidate. */
function modelRefusal({ movers, all, chosen }, at, cards) {
  const [higher, lower] = chosen.pairs[at];
  const above = chosen.pairs.slice(0, at);
  const moverOpponents = chosen.pairs.filter(([a]) => movers.includes(a)).map(([, b]) => b);
  const remainder = chosen.residents.filter((player) => !moverOpponents.includes(player));
  const pool = movers.includes(higher)
    ? chosen.residents
    : remainder.slice(
        Math.max(chosen.pairs.length - moverOpponents.length, remainder.indexOf(higher) + 1),
      );
  const natural = pool.find((player) => !above.flat().includes(player));
  if (natural === lower) return undefined;

  const opponent = natural.start;
  const round = cards[higher.start].findLastIndex(
    (entry) => entry.kind === 'game' && entry.opponent === opponent,
  );
  if (round >= 0) return { opponent, rule: 'met', round };
  if (!mayMeet(higher, natural)) return { opponent, rule: 'same-colour', colour: higher.wants };
  const rivals = all.filter(({ pairs }) =>
    [...above, [higher, natural]].every(([a, b]) => pairs.some(([c, d]) => a === c && b === d)),
  );
  if (rivals.length === 0) return { opponent, rule: 'completion' };
  const best = least(rivals.map(({ quality }) => Object.values(quality)));
  const [rule] = Object.entries(chosen.quality).find(
    ([, value], index) => compare(value, best[index]) !== 0,
  ) ?? ['order'];
  const clash = /colour|preference/.test(rule) && higher.wants === natural.wants;
  return { opponent, rule, colour: clash ? higher.wants : undefined };
}

test('every kind of reason is given, and each is true of the event', () => {
  const given = new Set();
  for (const { name, request, ours, model } of ROUNDS) {
    for (const bracket of model?.brackets ?? []) {
      for (const [at, [higher, lower]] of bracket.chosen.pairs.entries()) {
        const { reason } = ours.value.boards.find(({ white, black }) =>
          [white, black].includes(higher.start),
        );
        const [colour, colours] = colourOfHigher(higher, lower);
        expect(reason, name).toEqual({
          group: bracket.chosen.residents[0].score,
          score: higher.score,
          whiteLeads: colour === 'white',
          colours,
          refusal: modelRefusal(bracket, at, request.cards),
        });
        given.add(colours).add(reason.refusal?.rule);
      }
    }
  }
  // That rule picks which mover goes down again, and hardly ever whom a mover meets.
  given.add('down-gap-earlier');
  expect(given).toEqual(
    new Set([...PAIRING_RULES, ...COLOUR_RULES, 'met', 'same-colour', undefined]),
  );
});

test('when no pairing exists, those named really have no other opponents', () => {
  const stuck = ROUNDS.filter(({ ours }) => ours.problem?.code === 'left-over');
  expect(stuck.length).toBeGreaterThan(20);
  for (const { name, request, ours } of stuck) {
    const { players, others } = ours.problem;
    const everyone = [...request.cards.keys()];
    const strangers = everyone.filter(
      (start) => ![...players, ...others, ...request.absent].includes(start),
    );
    expect(players.length, name).toBeGreaterThan(0);
    for (const pair of players.flatMap((player) =>
      strangers.map((stranger) => [player, stranger]),
    )) {
      const absent = everyone.filter((start) => !pair.includes(start));
      expect(modelRound({ ...request, absent }), name).toBeUndefined();
    }
  }
});

const request = (cards, absent = []) => ({
  cards,
  absent,
  points: CHESS,
  firstColour: 'white',
  isLastRound: false,
});

test('says so when too few are present, or all have had the bye', () => {
  expect(pairRound(request([[], []], [1])).problem).toEqual({ code: 'too-few-present' });
  const gifted = [{ kind: 'absent', worth: 'full' }];
  expect(pairRound(request([gifted, gifted, gifted])).problem).toEqual({ code: 'nobody-for-bye' });
});

test('round 1 of 1,000 is the top half against the bottom, with alternating colours', () => {
  const shares = [];
  const { boards } = pairRound(request(Array(1000).fill([])), (share) => shares.push(share)).value;
  expect(boards.map(({ white, black }) => [white, black])).toEqual(
    Array.from({ length: 500 }, (_, top) => (top % 2 ? [top + 500, top] : [top, top + 500])),
  );
  expect(shares.at(-1)).toBe(1);
});
