import { excerpt } from '../../../text/lines';
import { TIE_BREAKS, TOURNAMENT_LIMITS, type TableRules } from '../../constants';
import { roundIn, toNumber, wordsIn } from '../../files/fields';
import {
  adjustmentProblem,
  countProblem,
  isWhole,
  lengthProblem,
  reasonProblem,
} from '../../validation';
import type { StageLine } from '../module';
import type { RoundRobin, Swiss } from '../stage';

function rulesLine(
  write: (rules: TableRules) => string,
  read: (words: string[]) => Partial<TableRules> | false,
): StageLine<RoundRobin> {
  return {
    write: ({ rules }) => [[write(rules)]],
    read(stage, fields) {
      const changed = read(wordsIn(fields));
      return changed && { ...stage, rules: { ...stage.rules, ...changed } };
    },
  };
}

export function rulingLine<Some extends RoundRobin | Swiss>(): StageLine<Some> {
  return {
    repeats: true,
    write: ({ rulings }, names) =>
      rulings.map(({ reason, order }) => [reason, ...order.map((id) => names.nameOf(id))]),
    read(stage, [reason = '', ...listed], names) {
      const unknown = listed.find((name) => names.idOf(name) === undefined);
      if (unknown !== undefined) return { code: 'unknown-name', name: excerpt(unknown) };
      const order = [...new Set(listed)].flatMap((name) => names.idOf(name) ?? []);
      return (
        reasonProblem(reason) ??
        (order.length > 1 && { ...stage, rulings: [...stage.rulings, { order, reason }] })
      );
    },
  };
}

/** A round robin's own lines in the text file. */
export const lines: Record<string, StageLine<RoundRobin>> = {
  legs: {
    write: ({ legs }) => [[legs]],
    read: (stage, [legs]) => ({ ...stage, legs: toNumber(legs) }),
  },
  groups: {
    write: ({ groups, fill, drawSeed }) => (groups > 1 ? [[groups, fill, drawSeed]] : []),
    read(stage, [groups, fill = 'snake', seed]) {
      const drawSeed = seed ? toNumber(seed) : undefined;
      const isFill = fill === 'snake' || fill === 'draw' || fill === 'hand';
      return (
        isFill &&
        isWhole(drawSeed ?? 0, 0, Infinity) && {
          ...stage,
          groups: toNumber(groups),
          fill,
          drawSeed,
        }
      );
    },
  },
  points: rulesLine(
    ({ points }) => `${points.win} ${points.draw} ${points.loss}`,
    ([win, draw, loss, extra]) =>
      extra === undefined && {
        points: { win: toNumber(win), draw: toNumber(draw), loss: toNumber(loss) },
      },
  ),
  'rank by': rulesLine(
    ({ rankBy }) => rankBy,
    ([word]) => (word === 'points' || word === 'points-per-match') && { rankBy: word },
  ),
  'tie-breaks': rulesLine(
    ({ tieBreaks }) => tieBreaks.join(' '),
    (words) => {
      const tieBreaks = [...new Set(words)].flatMap((word) =>
        TIE_BREAKS.filter((each) => each === word),
      );
      return tieBreaks.length === words.length && { tieBreaks };
    },
  ),
  finished: {
    write: ({ isFinished }) => (isFinished ? [['yes']] : []),
    read: (stage, [word = '']) =>
      /^(yes|no)$/i.test(word) && { ...stage, isFinished: /yes/i.test(word) || undefined },
  },
  'round name': {
    repeats: true,
    write: ({ roundNames = {} }) =>
      Object.entries(roundNames).map(([round, name]) => [`round ${Number(round) + 1}`, name]),
    read(stage, [heading = '', name = '', extra]) {
      const round = roundIn(heading);
      if (round === undefined || round >= TOURNAMENT_LIMITS.rounds || !name || extra) return false;
      return (
        lengthProblem(name) ?? { ...stage, roundNames: { ...stage.roundNames, [round]: name } }
      );
    },
  },
  adjustment: {
    repeats: true,
    write: ({ adjustments }, names) =>
      adjustments.map(({ participant, points, round, reason }) => [
        names.nameOf(participant),
        points,
        `round ${round + 1}`,
        reason,
      ]),
    read(stage, [name = '', points, heading = '', reason = '', extra], names) {
      const round = roundIn(heading);
      if (extra || round === undefined)
        return { code: 'unexpected', found: excerpt(heading), expected: 'adjustment' };
      const participant = names.idOf(name);
      if (participant === undefined) return { code: 'unknown-name', name: excerpt(name) };
      const adjustment = { participant, points: toNumber(points), round, reason };
      const adjustments = [...stage.adjustments, adjustment];
      return (
        adjustmentProblem(adjustment) ??
        countProblem('adjustments', adjustments.length) ?? { ...stage, adjustments }
      );
    },
  },
  ruling: rulingLine(),
};
