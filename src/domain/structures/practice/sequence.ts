/** Questions whose answer is an order of visiting: a traversal, a search, a graph's algorithm. */
import type { BenchKey } from '../keys';
import type { Phrase } from '../playback/lesson';
import type { Board } from './board';
import { pose, type Notation, type Question, type Slip } from './question';
import { rowNotation, type Row } from './rows';

interface SequenceQuestion {
  readonly task: Phrase;
  readonly notation: Notation<Row>;
  readonly right: Row;
  /** The structure, which stays as it is. Its spots with a `token` can be pressed. */
  readonly figure: (answer: Row) => Board<unknown>;
  readonly slips?: () => Slip<Row>[];
  readonly fault?: (answer: Row) => Phrase | undefined;
}

export const COMPARED: Phrase = [
  'Give the keys that it is compared with, in order.',
  'Da las claves con las que se compara, en orden.',
];

export function sequenceNotation(known: readonly BenchKey[]): Notation<Row> {
  return { ...rowNotation(known), help: ['In order: 4, 8, 15', 'En orden: 4, 8, 15'] };
}

function firstDeparture(answer: Row, right: Row): Phrase {
  const at = answer.findIndex((token, turn) => token !== right[turn]);
  const [wrong, last] = [answer[at], answer[at - 1]];
  if (wrong === undefined)
    return ['It is right so far, but there is more.', 'Va bien, pero falta algo.'];
  if (last === undefined) return [`It does not start with ${wrong}.`, `No empieza por ${wrong}.`];
  return at < right.length
    ? [
        `It is right as far as ${last}, but ${wrong} is not next.`,
        `Va bien hasta ${last}, pero después no viene ${wrong}.`,
      ]
    : [`It should end at ${last}.`, `Debería terminar en ${last}.`];
}

/** Returns no question if the right answer is empty. */
export function askSequence(asked: SequenceQuestion): Question[] {
  const { notation, right, figure } = asked;
  if (right.length === 0) return [];
  const question = pose<Row>(
    { ...notation, keysOf: undefined },
    {
      task: asked.task,
      how: [
        'Tap them in order. Tap one again to take it back.',
        'Toca cada elemento en orden. Tócalo otra vez para quitarlo.',
      ],
      start: '',
      right: notation.write(right),
      slips: asked.slips,
      fault: (answer) => asked.fault?.(answer) ?? firstDeparture(answer, right),
      board(answer) {
        const { spots, lines } = figure(answer);
        // Equal keys take their turns in the order in which they are drawn.
        const turns = answer.map((token, turn) => ({ token, turn }));
        return {
          lines,
          spots: spots.map(({ token, ...spot }) => {
            const still = { ...spot, to: undefined, isSelectable: false };
            if (token === undefined) return still;
            const own = turns.findIndex((each) => each.token === token);
            const [taken] = own < 0 ? [] : turns.splice(own, 1);
            if (!taken) return { ...still, to: [...answer, token] };
            const to = answer.toSpliced(taken.turn, 1);
            return { ...still, to, isTaken: true, below: `#${taken.turn + 1}` };
          }),
        };
      },
    },
  );
  return [question];
}
