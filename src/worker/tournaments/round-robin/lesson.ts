import type { Lesson, Sentences } from '../../../domain/structures/playback/lesson';

/** Two participants, each by name and number, then the three figures of the formula. */
export type WorkedRule = [string, number, string, number, number, number, number];

export type FormulaRule = `${'classic' | 'berger'}-${'pair' | 'last'}`;

type ScheduleMarks = Record<FormulaRule, WorkedRule> & {
  'given-pair': [home: string, away: string, round: number];
  'repeated-leg': [leg: number, round: number];
  'swapped-leg': [leg: number, round: number];
};

const en: Sentences<ScheduleMarks> = {
  'classic-pair': (a, i, b, j, sum, round, modulus) =>
    `${a} (${i}) meets ${b} (${j}) because ${i} + ${j} = ${sum}, and ${sum} ≡ ${round} (mod ${modulus}).`,
  'classic-last': (a, i, b, n, sum, round, modulus) =>
    `${a} (${i}) has no partner, since ${i} + ${i} = ${sum} ≡ ${round} (mod ${modulus}), and so meets the last, ${b} (${n}).`,
  'berger-pair': (a, i, b, j, pivot, step, modulus) =>
    `${a} (${i}) meets ${b} (${j}) because, from the pivot, ${pivot} + ${step} ≡ ${i} and ${pivot} − ${step} ≡ ${j} (mod ${modulus}).`,
  'berger-last': (a, i, b, n, sum, round, modulus) =>
    `${a} (${i}) is the pivot, since 2 × ${i} = ${sum} ≡ ${round} + 1 (mod ${modulus}), and so meets the last, ${b} (${n}).`,
  'given-pair': (a, b, round) =>
    `${a} meets ${b} in round ${round} because a file, or a later change, put them there.`,
  'repeated-leg': (leg, round) => `Leg ${leg} repeats round ${round} here.`,
  'swapped-leg': (leg, round) => `Leg ${leg} repeats round ${round} here, with sides swapped.`,
};

const es: typeof en = {
  'classic-pair': (a, i, b, j, sum, round, modulus) =>
    `${a} (${i}) juega con ${b} (${j}) porque ${i} + ${j} = ${sum}, y ${sum} ≡ ${round} (mód ${modulus}).`,
  'classic-last': (a, i, b, n, sum, round, modulus) =>
    `${a} (${i}) se queda sin pareja, pues ${i} + ${i} = ${sum} ≡ ${round} (mód ${modulus}), y juega con el último número, ${b} (${n}).`,
  'berger-pair': (a, i, b, j, pivot, step, modulus) =>
    `${a} (${i}) juega con ${b} (${j}) porque, desde el pivote, ${pivot} + ${step} ≡ ${i} y ${pivot} − ${step} ≡ ${j} (mód ${modulus}).`,
  'berger-last': (a, i, b, n, sum, round, modulus) =>
    `${a} (${i}) es el pivote, pues 2 × ${i} = ${sum} ≡ ${round} + 1 (mód ${modulus}), y juega con el último número, ${b} (${n}).`,
  'given-pair': (a, b, round) =>
    `${a} juega con ${b} en la jornada ${round} porque así lo dispuso un archivo o un cambio posterior.`,
  'repeated-leg': (leg, round) => `La vuelta ${leg} repite aquí la jornada ${round}.`,
  'swapped-leg': (leg, round) =>
    `La vuelta ${leg} repite aquí la jornada ${round}, cambiando de campo.`,
};

export const SCHEDULE_LESSON: Lesson<ScheduleMarks> = {
  sentences: { en, es },
  counters: [],
  listings: [
    {
      cost: ['O(n) a round', 'O(n) por jornada'],
      lines: [
        ['in round k, for each i < n:', 'en la jornada k, para cada i < n:'],
        ['  find j: i + j ≡ k (mod n − 1)', '  hallar j: i + j ≡ k (mód n − 1)'],
        ['  if j ≠ i: i meets j', '  si j ≠ i: i juega con j', 'classic-pair'],
        ['  else: i meets n', '  si no: i juega con n', 'classic-last'],
      ],
    },
    {
      cost: ['O(n) a round', 'O(n) por jornada'],
      lines: [
        ['pivot p: 2p ≡ round + 1 (mod n − 1)', 'pivote p: 2p ≡ jornada + 1 (mód n − 1)'],
        [
          'p meets n, or rests if n is no one',
          'p juega con n, o descansa si no hay',
          'berger-last',
        ],
        ['for d from 1 to n/2 − 1:', 'para d de 1 a n/2 − 1:'],
        ['  p + d meets p − d', '  p + d juega con p − d', 'berger-pair'],
      ],
    },
  ],
};
