import { defined } from '../../defined';
import { groupedBy } from '../../grouped-by';
import { SIDES } from '../constants';
import type { Fixture } from './fields';
import { knockoutRound } from './labels';
import { placeholderAt } from './placeholders';

/** Sorts the matches of a knockout into ties, and the ties into rounds. */

export interface ListedTie {
  /** One, or two legs. */
  readonly fixtures: readonly Fixture[];
  /** How many rounds before the final it is played. */
  readonly depth: number;
  readonly isForThird: boolean;
}

type Legs = [Fixture, ...Fixture[]];

const namesIn = (fixture: Fixture): string[] =>
  SIDES.filter((side) => !placeholderAt(fixture, side)).map((side) => fixture[side]);

/** A leg's or a tie's number is no part of its round's name. */
function roundKey({ round }: Fixture): string {
  const known = knockoutRound(round);
  return known === undefined || known === 'early'
    ? round.replace(/[\s,(-]*(\b(ida|vuelta|replay)|\bleg \d|\b(\w+) leg)\)?$/i, '').toLowerCase()
    : String(known);
}

/** Undefined if two sides meet more than twice, as in a series, which a bracket has no place for. */
function inLegs(fixtures: readonly Fixture[]): Legs[] | undefined {
  const meetings = groupedBy(fixtures, (fixture) => {
    const names = namesIn(fixture).sort();
    const label = knockoutRound(fixture.round) === undefined ? '' : roundKey(fixture);
    return names.length === 2 || (names.length === 1 && label)
      ? [label, ...names].join('\n')
      : fixture;
  });
  const ties = [...meetings.values()] as Legs[];
  return ties.some(({ length }) => length > 2) ? undefined : ties;
}

/** Without labels, a tie is one round after the last that either side played, and one before its winner's next. */
function layersOf(ties: readonly Legs[]): Legs[][] {
  const reached = new Map<string, number>();
  const layers = ties.map(([first]) => {
    const layer = 1 + Math.max(-1, ...namesIn(first).map((name) => reached.get(name) ?? -1));
    for (const name of namesIn(first)) reached.set(name, layer);
    return layer;
  });
  const next = new Map<string, number>();
  for (const [at, [first]] of [...ties.entries()].reverse()) {
    const later = namesIn(first).flatMap((name) => next.get(name) ?? []);
    if (later.length > 0) layers[at] = Math.min(...later) - 1;
    for (const name of namesIn(first)) next.set(name, defined(layers[at]));
  }
  const byLayer = groupedBy(ties.keys(), (at) => defined(layers[at]));
  return [...byLayer]
    .sort(([one], [other]) => one - other)
    .map(([, ats]) => ats.map((at) => defined(ties[at])));
}

function depthOf([tie]: readonly Legs[]): number | undefined {
  const known = tie && knockoutRound(tie[0].round);
  return typeof known === 'number' ? known : undefined;
}

/** From the first round to the final, with the match for third place before it. */
export function listTies(fixtures: readonly Fixture[]): ListedTie[] | undefined {
  const isDated = fixtures.every(({ booking }) => booking.date);
  const inOrder = isDated
    ? fixtures.toSorted((one, other) =>
        (one.booking.date ?? '').localeCompare(other.booking.date ?? ''),
      )
    : fixtures;
  const all = inLegs(inOrder);
  if (!all) return undefined;
  const isForThird = ([first]: Legs): boolean => knockoutRound(first.round) === 'third';
  const ties = all.filter((tie) => !isForThird(tie));
  const labelled = [...groupedBy(ties, ([first]) => roundKey(first)).values()];
  const hasLabels = labelled.length > 1 || depthOf(labelled[0] ?? []) !== undefined;
  const rounds = hasLabels
    ? labelled.toSorted((one, other) => (depthOf(other) ?? 99) - (depthOf(one) ?? 99))
    : layersOf(ties);

  let least = 0;
  const listed = rounds.reverse().map((round) => {
    const depth = Math.max(least, depthOf(round) ?? 0, Math.ceil(Math.log2(round.length)));
    least = depth + 1;
    return round.map((legs) => ({ fixtures: legs, depth, isForThird: false }));
  });
  const thirds = all
    .filter(isForThird)
    .map((legs) => ({ fixtures: legs, depth: 0, isForThird: true }));
  return [...thirds, ...listed.flat()].sort((one, other) => other.depth - one.depth);
}
