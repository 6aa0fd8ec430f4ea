import * as v from 'valibot';
import { expect } from 'vitest';
import { documentType } from '../../../../../src/domain/tournaments/document-type';
import { SWISS } from '../../../../../src/domain/tournaments/stages/swiss/constants';
import { pairRound } from '../../../../../src/domain/tournaments/stages/swiss/pairing/pair-round';
import { AWAY, DRAW, HOME, serve, valueOf } from '../support';

/** The real service over a tournament, with its Swiss stage's id filled in. */
export function openSwiss(state, stage = 0) {
  const { api: service, changes, undo } = serve(state);
  const swiss = Object.fromEntries(
    Object.entries(service.swiss).map(([name, call]) => [name, (...args) => call(stage, ...args)]),
  );
  const id = (name) => state.participants.find((each) => each.name === name).id;
  const last = () => swiss.round(swiss.status().paired - 1);

  function pair() {
    const request = valueOf(swiss.request());
    valueOf(swiss.accept(request, valueOf(pairRound(request))));
  }

  /** Enters the last round's results: 1, = or 0 for each board, and otherwise wins for White. */
  function enter(results = '') {
    for (const [at, { match }] of last().boards.entries()) {
      valueOf(service.editMatch(match, { result: { '=': DRAW, 0: AWAY }[results[at]] ?? HOME }));
    }
  }

  return {
    ...{ state, service, swiss, id, last, pair, enter },
    undo,
    play(...rounds) {
      for (const results of rounds) {
        pair();
        enter(results);
      }
    },
    boards: (round = last().round) =>
      swiss.round(round).boards.map(({ white, black }) => `${white.name}-${black.name}`),
    order: () =>
      swiss
        .status()
        .players.map(({ name }) => name)
        .join(''),
    /** Checks that the text file and the stored chunks both give the same event back. */
    expectSaved() {
      const text = documentType.write(state, 'Open');
      const read = valueOf(documentType.read(text)).state;
      expect(documentType.write(read, 'Open')).toBe(text);
      expect(read.stages.map(({ matches }) => matches.length)).toEqual(
        state.stages.map(({ matches }) => matches.length),
      );
      const chunks = documentType
        .snapshot(state)
        .map((chunk) => v.parse(documentType.schema.chunk, chunk));
      expect(documentType.restore(chunks).state).toEqual(state);
      for (const change of changes)
        expect(v.parse(documentType.schema.change, change)).toEqual(change);
      return text;
    },
  };
}

export function newSwiss(names, plan = {}, ...later) {
  const typed = Array.isArray(names) ? names.join('\n') : [...names].join('\n');
  return openSwiss(
    valueOf(
      documentType.create({
        names: typed,
        scores: false,
        stages: [{ ...SWISS, ...plan }, ...later],
      }),
    ).state,
  );
}
