import * as v from 'valibot';
import { inChunks } from '../../chunks';
import { defined } from '../../defined';
import type { Migration } from '../../stored-version';

/** Version 1 held one round robin, and its changes name a match by round and position. Frozen. */

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const text = v.optional(v.string());
const booking = { date: text, time: text, place: text };

const result = v.variant('kind', [
  v.object({ kind: v.picklist(['unplayed', 'postponed', 'cancelled']) }),
  v.object({ kind: v.literal('outcome'), winner: v.picklist(['home', 'draw', 'away']) }),
  v.object({ kind: v.literal('score'), home: index, away: index }),
  v.object({ kind: v.literal('forfeit'), by: v.picklist(['home', 'away', 'both']) }),
]);

const rounds = v.array(
  v.array(v.object({ home: index, away: index, result, booking: v.optional(v.object(booking)) })),
);

const participant = v.object({
  name: v.string(),
  withdrawal: v.optional(v.picklist(['void', 'award'])),
});

const settings = v.object({
  scores: v.boolean(),
  points: v.object({ win: v.number(), draw: v.number(), loss: v.number() }),
  forfeitScore: index,
  rankBy: v.picklist(['points', 'points-per-match']),
  tieBreaks: v.array(
    v.picklist([
      'difference',
      'scored',
      'wins',
      'head-to-head-points',
      'head-to-head-difference',
      'sonneborn-berger',
    ]),
  ),
});

const adjustments = v.array(
  v.object({ participant: index, points: v.number(), round: index, reason: v.string() }),
);

const head = {
  rules: v.picklist(['classic', 'league']),
  pairing: v.picklist(['classic', 'berger', 'file']),
  legs: index,
  participants: v.array(participant),
  settings,
  adjustments,
};

const schema = {
  chunk: v.union([v.object({ head: v.object(head), roundCount: index }), v.object({ rounds })]),
  change: v.variant('type', [
    v.object({ type: v.literal('result'), round: index, match: index, result }),
    v.object({
      type: v.literal('bookings'),
      entries: v.array(v.object({ round: index, match: index, ...booking })),
    }),
    v.object({ type: v.literal('participant'), index, participant }),
    v.object({ type: v.literal('settings'), settings }),
    v.object({ type: v.literal('adjustments'), adjustments }),
    v.object({ type: v.literal('replace'), tournament: v.object({ ...head, rounds }) }),
  ]),
};

type Chunk = v.InferOutput<typeof schema.chunk>;
type Change = v.InferOutput<typeof schema.change>;
type League = Extract<Change, { type: 'replace' }>['tournament'];

function restore([first, ...rest]: Chunk[]): { state: League } {
  if (!first || !('head' in first)) throw new Error('The tournament has lost its first chunk');
  const all = rest.flatMap((chunk) => ('rounds' in chunk ? chunk.rounds : []));
  if (all.length !== first.roundCount) throw new Error('The tournament has lost some rounds');
  return { state: structuredClone({ ...first.head, rounds: all }) };
}

function apply(league: League, change: Change): void {
  switch (change.type) {
    case 'result':
      defined(league.rounds[change.round]?.[change.match]).result = change.result;
      break;
    case 'bookings':
      for (const { round, match, date, time, place } of change.entries) {
        const kept = { ...(date && { date }), ...(time && { time }), ...(place && { place }) };
        defined(league.rounds[round]?.[match]).booking = date || time || place ? kept : undefined;
      }
      break;
    case 'participant':
      defined(league.participants[change.index]);
      league.participants[change.index] = change.participant;
      break;
    case 'settings':
      league.settings = change.settings;
      break;
    case 'adjustments':
      league.adjustments = change.adjustments;
      break;
    case 'replace':
      Object.assign(league, structuredClone(change.tournament));
  }
}

/** One round-robin stage of one group. A participant's position becomes their id. */
function migrate(league: League): unknown[] {
  const slot = (id: number): object => ({ kind: 'participant', id });
  const matches = league.rounds
    .flatMap((inRound, round) => inRound.map((match) => ({ ...match, round })))
    .map((match, id) => ({ ...match, id, home: slot(match.home), away: slot(match.away) }));
  const { scores, ...rules } = league.settings;
  const stage = {
    kind: 'round-robin',
    id: 0,
    policy: league.rules,
    legs: league.legs,
    groups: 1,
    fill: 'snake',
    rules: { ...rules, results: scores ? 'scores' : 'outcomes', sport: 'tennis', bestOf: 3 },
    adjustments: league.adjustments,
    rulings: [],
    entrants: league.participants.map((_, id) => ({ slot: slot(id), group: 0 })),
    roundCount: league.rounds.length,
  };
  const participants = league.participants.map((each, id) => ({ ...each, id }));
  return [
    { head: { participants }, stages: [{ stage, matchCount: matches.length }] },
    ...inChunks(matches).map((some) => ({ matches: some })),
  ];
}

export const version1: Migration<League, Chunk, Change> = { schema, restore, apply, migrate };
