import { MOVES, type Lesson, type Sentences } from '../playback/lesson';
import type { StackMarks } from './stack';

const en: Sentences<StackMarks> = {
  'stack-push': (item, slot) => `The top moves up to slot ${slot}, and ${item} goes there.`,
  'stack-pop': (item) => `${item} was the last in, so it comes off the top.`,
};

const es: typeof en = {
  'stack-push': (item, slot) => `El tope sube a la casilla ${slot}, y ahí entra ${item}.`,
  'stack-pop': (item) => `${item} fue lo último en entrar, así que sale del tope.`,
};

export const STACK_LESSON: Lesson<StackMarks> = {
  sentences: { en, es },
  counters: [[MOVES, 'stack-push', 'stack-pop']],
  outcomes: ['stack-pop'],
  listings: [
    {
      cost: 'O(1)',
      lines: [
        ['push(x):', 'apilar(x):'],
        ['  top ← top + 1; S[top] ← x', '  tope ← tope + 1; P[tope] ← x', 'stack-push'],
        ['pop():', 'desapilar():'],
        ['  x ← S[top]; top ← top − 1', '  x ← P[tope]; tope ← tope − 1', 'stack-pop'],
      ],
    },
  ],
};
