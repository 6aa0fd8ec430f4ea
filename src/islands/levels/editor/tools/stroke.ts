import { isUnique, KINDS, type ObjectKind } from '../../../../domain/levels/constants';
import type { Ink } from '../../../../domain/levels/edits/placing';
import type { Position } from '../../../../domain/levels/layout';
import type { EditResult } from '../../../../worker/levels/editing';
import { isSameCell } from '../cells';
import { refuseEdit, type Editor } from '../editor';
import { drop } from './on-release';
import { hoverGhost, type Gesture, type Tool } from './tool';

const DOUBLE_TAP_MS = 350;

let strokes = 0;
let lastTap: { readonly cell: Position; readonly time: number } | undefined;

/**
 * Tapping an object of the chosen kind turns and selects it. A newly placed one is selected if it
 * has a name or other settings.
 */
function afterTap(
  editor: Editor,
  cell: Position,
  kind: ObjectKind,
  time: number,
  didPlace: boolean,
): void {
  if (lastTap && isSameCell(lastTap.cell, cell) && time - lastTap.time < DOUBLE_TAP_MS) return;
  lastTap = { cell, time };
  const { settings = {}, showsName } = KINDS[kind];
  const needsSetting =
    showsName === true || Object.keys(settings).some((name) => name !== 'direction');
  if (!didPlace) void editor.edit((service) => service.turn(cell));
  if (!didPlace || needsSetting) editor.select({ from: cell, to: cell });
}

/** Draws as the pointer goes, joining each cell to the last. The whole of it is one undo step. */
function beginStroke(editor: Editor, start: Position, ink: Ink): Gesture {
  const { doc } = editor;
  const stroke = ++strokes;
  const time = performance.now();
  const outcomes: Promise<EditResult>[] = [];
  let last = start;

  function move(to: Position): void {
    const line = { type: 'line', from: last, to } as const;
    last = to;
    outcomes.push(doc.edit((service) => service.draw(line, ink, stroke)));
  }

  /** An occupied cell or an empty list is reported only if the whole stroke placed nothing. */
  function conclude(results: readonly EditResult[]): void {
    const problems = results.flatMap((result) => (result.ok ? [] : [result.problem]));
    const didPlace = results.some((result) => result.ok && result.value);
    const problem = didPlace
      ? problems.find(({ code }) => code !== 'occupied' && code !== 'list-empty')
      : problems[0];
    if (problem) refuseEdit(problem);
    else if (results.length === 1 && ink !== 'list' && ink !== 'eraser')
      afterTap(editor, start, ink, time, didPlace);
  }

  // Keep the selection if it starts at this cell, so that a double tap does not clear it.
  const selected = editor.selection();
  if (!selected || !isSameCell(selected.from, start) || ink === 'eraser') editor.select(undefined);
  move(start);
  return {
    move,
    end: () => void Promise.all(outcomes).then(conclude),
    cancel: () => void doc.edit((service) => service.cancelStroke(stroke)),
  };
}

export const brush: Tool = {
  begin(editor, cell) {
    const source = editor.source();
    if (source === 'list' || !isUnique(source)) return beginStroke(editor, cell, source);
    // Place a unique object only on release. As a stroke, it would displace everything on its way.
    const placed = editor.level().markers[source];
    editor.select(placed && isSameCell(placed, cell) ? { from: cell, to: cell } : undefined);
    return drop(source).begin(editor, cell);
  },
  hover: hoverGhost,
};

export const eraser: Tool = { begin: (editor, cell) => beginStroke(editor, cell, 'eraser') };
