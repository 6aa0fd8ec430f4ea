import type { LessonLanguage, Phrase } from '../../../domain/structures/playback/lesson';
import type { Board, BoardPoint } from '../../../domain/structures/practice/board';
import { conventionsOf } from '../../../domain/workbench/conventions';
import { operationOf } from '../../../domain/workbench/operations';
import type { Exercise } from '../../../domain/workbench/practice/exercise';
import type { BenchSetup } from '../../../domain/workbench/stored/schema';
import { labelOf, setupView } from '../views';

/** Room for half a spot and its note, across and down. */
const MARGIN = { x: 10, y: 44 };

export interface BoardView extends Board<string> {
  readonly width: number;
  readonly height: number;
}

export interface StepText {
  readonly heading: string;
  readonly task: Phrase;
  readonly how: Phrase;
  readonly help: Phrase;
  readonly start: string;
  readonly right: string;
}

/** With its top left corner at 0, 0. */
export function boardView(board: Board<string>): BoardView {
  const { spots, lines = [] } = board;
  if (spots.length === 0) return { ...board, width: 0, height: 0 };
  const xs = spots.flatMap(({ x, width }) => [x - width / 2, x + width / 2]);
  const ys = spots.map(({ y }) => y);
  const [left, top] = [Math.min(...xs) - MARGIN.x, Math.min(...ys) - MARGIN.y];
  const shifted = ({ x, y }: BoardPoint): BoardPoint => ({ x: x - left, y: y - top });
  return {
    ...board,
    spots: spots.map((spot) => ({ ...spot, ...shifted(spot) })),
    lines: lines.map((line) => ({ ...line, from: shifted(line.from), to: shifted(line.to) })),
    width: Math.max(...xs) + MARGIN.x - left,
    height: Math.max(...ys) + MARGIN.y - top,
  };
}

/** The conventions in effect, as in "Delete by: Successor". */
export function rulesOf(
  setup: BenchSetup,
  language: LessonLanguage,
  only?: readonly string[],
): string[] {
  return setupView(setup, undefined, language)
    .conventions.filter(({ name }) => only?.includes(name) ?? true)
    .map(({ label, value, choices, numbers }) => {
      const number = numbers?.label ? `${numbers.label} (${value})` : value;
      return `${label}: ${choices.find(({ name }) => name === value)?.label ?? number}`;
    });
}

export function rulesFor({ practice, setup, steps }: Exercise, language: LessonLanguage): string[] {
  const { conventionsFor } = practice;
  const only =
    conventionsFor &&
    steps.flatMap(({ operation }) => conventionsFor(operation.name, conventionsOf(setup)));
  return rulesOf(setup, language, only);
}

export function stepTexts(
  { setup: { structure }, steps }: Exercise,
  language: LessonLanguage,
): StepText[] {
  return steps.map(({ operation, question: { task, how, help, start, right } }) => {
    // Keys that are taken together are on the board.
    const keys = operationOf(structure, operation.name).takes === 'all' ? [] : operation.keys;
    return {
      heading: labelOf(structure, { ...operation, keys }, language),
      task,
      how,
      help,
      start,
      right,
    };
  });
}
