import type { Ink } from '../../../../domain/levels/edits/placing';
import type { Position } from '../../../../domain/levels/stage';
import type { Outcome } from '../../../../worker/levels/editing';
import { refuseEdit, type Editor } from '../editor';
import type { Gesture } from './tool';

let strokes = 0;

/** Draws as the pointer goes, joining each cell to the last. The whole of it is one undo step. */
export function beginStroke({ doc }: Editor, start: Position, ink: Ink): Gesture {
  const stroke = ++strokes;
  const outcomes: Promise<Outcome>[] = [];
  let last = start;

  function move(to: Position): void {
    const line = { type: 'line', from: last, to } as const;
    last = to;
    outcomes.push(doc.edit((service) => service.draw(line, ink, stroke)));
  }

  /** Crossing an occupied cell or using up the list is no fault, unless nothing got placed. */
  function explain(results: readonly Outcome[]): void {
    const problems = results.flatMap((result) => (result.ok ? [] : [result.problem]));
    const didSomething = results.some((result) => result.ok && result.value);
    const problem = didSomething
      ? problems.find(({ code }) => code !== 'occupied' && code !== 'list-empty')
      : problems[0];
    if (problem) refuseEdit(problem);
  }

  move(start);
  return {
    move,
    end: () => void Promise.all(outcomes).then(explain),
    cancel: () => void doc.edit((service) => service.cancelStroke(stroke)),
  };
}
