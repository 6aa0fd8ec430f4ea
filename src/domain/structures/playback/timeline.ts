import { POINTER_NAMES, type PointerName } from '../constants';
import type { Drawer } from '../drawing/builder';
import type { Drawing } from '../drawing/drawing';
import type { Mark } from '../steps';
import {
  inLanguage,
  NOTHING,
  pseudocodeFor,
  type CodeListing,
  type CounterRule,
  type LessonLanguage,
  type Pseudocode,
} from './lesson';
import type { EventCounts, Recording, Step } from './recording';
import type { MarkedState, StateAtStep } from './state-at-step';

/** What can be stepped through. An operation also has 0 for before, and `steps + 1` for after. */
export interface TimelineRange {
  /** Changes when another timeline takes this one's place. */
  readonly key: string;
  readonly steps: number;
  readonly first: number;
  readonly last: number;
}

export interface TimelinePlace {
  readonly key: string;
  readonly position: number;
}

export interface StepExplanation {
  readonly narration: string;
  readonly pseudocode?: Pseudocode;
  readonly counters: readonly { readonly label: string; readonly value: number }[];
  readonly phases?: readonly { readonly label: string; readonly isCurrent: boolean }[];
}

export interface Timeline extends TimelineRange, TimelinePlace {
  /** Earlier steps that were not kept. */
  readonly dropped: number;
}

/** All that the viewer shows of one step. With no operation behind it, there is only a drawing. */
export interface StepView {
  readonly drawing: Drawing;
  readonly timeline?: Timeline;
  readonly explanation?: StepExplanation;
}

export function rangeOf(key: string, steps: number): TimelineRange {
  return { key, steps, first: 0, last: steps + 1 };
}

/** The position asked for, kept within the range; nothing if it was asked of another timeline. */
export function askedPosition(
  at: TimelinePlace | undefined,
  { key, first, last }: TimelineRange,
): number | undefined {
  return at?.key === key ? Math.max(first, Math.min(last, at.position)) : undefined;
}

const en = {
  before: 'This is how it stood just before.',
  after: 'This is how it stands now. Run the steps to see how it got here.',
  rewrite: (node: string) => `The node now holds ${node}; no pointer changes.`,
  pointer: (field: string, to: string, node: string) =>
    `The “${field}” pointer of ${node} now points to ${to}.`,
  ownPointer: (field: string, to: string) => `The ${field} now points to ${to}.`,
};

const es: typeof en = {
  before: 'Así estaba justo antes.',
  after: 'Así está ahora. Reproduce los pasos para ver cómo llegó hasta aquí.',
  rewrite: (node) => `El nodo guarda ahora ${node}; no cambia ningún puntero.`,
  pointer: (field, to, node) => `El puntero «${field}» de ${node} apunta ahora a ${to}.`,
  ownPointer: (field, to) => `El ${field} apunta ahora a ${to}.`,
};

const REWRITE: CodeListing<{ rewrite: [] }> = {
  cost: 'O(1)',
  lines: [['node.object ← the new value', 'nodo.objeto ← el valor nuevo', 'rewrite']],
};

export function sentenceFor(
  { name, about }: Mark,
  drawer: Drawer,
  state: StateAtStep,
  language: LessonLanguage,
): string {
  const named = about.map((thing) => {
    if (thing === null) return inLanguage(NOTHING, language);
    return typeof thing === 'object' ? drawer.nameOf(thing, state) : thing;
  });
  return drawer.lesson.sentences[language][name]?.(...(named as string[])) ?? '';
}

function narrate(drawer: Drawer, state: StateAtStep, language: LessonLanguage): string {
  const words = { en, es }[language];
  const nameOf = (thing: unknown): string =>
    thing ? drawer.nameOf(thing, state) : inLanguage(NOTHING, language);
  if (!state.step) return state.position === 0 ? words.before : words.after;
  const { mark, pointer } = state.step;
  if (!pointer) {
    return mark
      ? sentenceFor(mark, drawer, state, language)
      : words.rewrite(nameOf(state.about[0]));
  }
  const field = inLanguage(POINTER_NAMES[pointer.field as PointerName], language);
  return pointer.node === drawer.source
    ? words.ownPointer(field, nameOf(pointer.to))
    : words.pointer(field, nameOf(pointer.to), nameOf(pointer.node));
}

export function cueOf({ mark, pointer }: Step): string {
  if (!mark) return 'rewrite';
  if (!pointer) return mark.name;
  return `${mark.name} ${pointer.node === mark.about[0] ? 'own ' : ''}${pointer.field}`;
}

export function countBy<Marks>([, ...names]: CounterRule<Marks>, counts: EventCounts): number {
  return names.reduce((sum, name) => sum + (counts.get(name) ?? 0), 0);
}

/** One step of a recording: in a sentence, in pseudocode and in numbers. */
export function explain(
  recording: Recording,
  drawer: Drawer,
  state: MarkedState,
  language: LessonLanguage,
): StepExplanation {
  const { listings, counters, phases } = drawer.lesson;
  const counts = recording.countsBefore(state.steps.slice(state.position));
  const cues = state.steps.slice(0, Math.max(1, state.position)).map(cueOf).reverse();
  if (recording.opening) cues.push(recording.opening.name);
  const phase = state.step && state.lastMark(...(phases ?? []).map(([, name]) => name))?.name;
  return {
    narration: narrate(drawer, state, language),
    pseudocode: pseudocodeFor([...listings, REWRITE], cues, language),
    counters: counters
      .filter((rule) => countBy(rule, recording.totals) > 0)
      .map((rule) => ({ label: inLanguage(rule[0], language), value: countBy(rule, counts) })),
    phases: phases?.every(([, name]) => recording.totals.has(name))
      ? phases.map(([label, name]) => ({
          label: inLanguage(label, language),
          isCurrent: name === phase,
        }))
      : undefined,
  };
}
