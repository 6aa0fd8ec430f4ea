import type { Lines } from '../../domain/levels/board';
import type { LevelChange } from '../../domain/levels/change';
import type { Axis, ObjectKind, Settings } from '../../domain/levels/constants';
import { discard, load, rename } from '../../domain/levels/edits/listing';
import { draw, takeOff, type Ink } from '../../domain/levels/edits/placing';
import type { Plan } from '../../domain/levels/edits/plan';
import { deleteLine, insertLines } from '../../domain/levels/edits/resizing';
import { copy, paste, slide, type Clip } from '../../domain/levels/edits/selection';
import { rectangle, type Area, type Shape } from '../../domain/levels/geometry';
import type { Level } from '../../domain/levels/level';
import type { EditProblem } from '../../domain/levels/reports';
import type { Position } from '../../domain/levels/stage';
import { ok, type Result } from '../../domain/result';
import type { OpenDocument } from '../documents/open-document';

/** Whether the level changed, or why the edit was refused. */
export type Outcome = Result<boolean, EditProblem>;

export interface Editing {
  load(kind: ObjectKind, name: string, count: number): Outcome;
  rename(index: number, name: string): Outcome;
  discard(index: number): Outcome;
  configure(changed: Partial<Settings>): Outcome;

  /** Adds one line at the bottom or the right. */
  grow(axis: Axis): Outcome;
  insertLines(lines: Lines): Outcome;
  deleteLine(axis: Axis, index: number): Outcome;

  /** Shapes drawn one after another with the same stroke number are undone together. */
  draw(shape: Shape, ink: Ink, stroke?: number): Outcome;
  cancelStroke(stroke: number): void;

  /** Returns how many objects were copied. With none, the clipboard keeps what it had. */
  copy(area: Area): number;
  clear(area: Area): Outcome;
  paste(corner: Position): Outcome;
  slide(area: Area, by: Position): Outcome;
}

/** What was last copied. It lasts while the level is open. */
export interface Clipboard {
  clip: Clip;
}

export function createEditing(
  document: OpenDocument<Level, LevelChange>,
  clipboard: Clipboard,
): Editing {
  let latest: { readonly stroke: number; readonly group: symbol } | undefined;

  function groupOf(stroke: number): symbol {
    if (latest?.stroke !== stroke) latest = { stroke, group: Symbol() };
    return latest.group;
  }

  function carryOut(plan: Plan, group?: symbol): Outcome {
    if (!plan.ok) return plan;
    const moves = plan.value;
    if (moves.length > 0) document.commit({ type: 'edit', moves }, { group });
    return ok(moves.length > 0);
  }

  return {
    load: (kind, name, count) => carryOut(load(document.state, kind, name, count)),
    rename: (index, name) => carryOut(rename(document.state, index, name)),
    discard: (index) => carryOut(discard(document.state, index)),
    configure(changed) {
      const settings = { ...document.state.settings, ...changed };
      return carryOut(ok([{ type: 'settings', settings }]));
    },

    grow(axis) {
      const index = document.state.board.length(axis);
      return carryOut(insertLines(document.state, { axis, index, count: 1 }));
    },
    insertLines: (lines) => carryOut(insertLines(document.state, lines)),
    deleteLine: (axis, index) => carryOut(deleteLine(document.state, axis, index)),

    draw: (shape, ink, stroke) =>
      carryOut(
        draw(document.state, shape, ink),
        stroke === undefined ? undefined : groupOf(stroke),
      ),
    cancelStroke: (stroke) => document.rollBack(groupOf(stroke)),

    copy(area) {
      const clip = copy(document.state, area);
      if (clip.length > 0) clipboard.clip = clip;
      return clip.length;
    },
    clear(area) {
      const level = document.state;
      return carryOut(ok(takeOff(level, rectangle(level.board.grid, area))));
    },
    paste: (corner) => carryOut(paste(document.state, clipboard.clip, corner)),
    slide: (area, by) => carryOut(ok(slide(document.state, area, by))),
  };
}
