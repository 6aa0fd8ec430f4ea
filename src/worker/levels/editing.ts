import * as v from 'valibot';
import type { Lines } from '../../domain/levels/board';
import type { LevelChange, Plan } from '../../domain/levels/change';
import type { Axis, BoardSize, LevelSettings, ObjectKind } from '../../domain/levels/constants';
import { discard, emptyList, load, rename } from '../../domain/levels/edits/listing';
import { changeObject, turn, type ObjectChanges } from '../../domain/levels/edits/placed-object';
import { draw, takeOff, type Ink } from '../../domain/levels/edits/placing';
import { deleteLines, insertLines, resizeTo } from '../../domain/levels/edits/resizing';
import { copy, cut, flip, paste, slide, type Clip } from '../../domain/levels/edits/selection';
import { fitsAfter } from '../../domain/levels/files/size';
import { rectangle, type CellArea, type Shape } from '../../domain/levels/geometry';
import type { Position } from '../../domain/levels/layout';
import type { Level } from '../../domain/levels/level';
import type { EditProblem } from '../../domain/levels/problems';
import { clipSchema } from '../../domain/levels/stored/schema';
import { fail, ok, type Result } from '../../domain/result';
import type { OpenDocument } from '../session/open-document';

/** Whether the level changed, or why the edit was refused. */
export type EditResult = Result<boolean, EditProblem>;

export interface EditedLevel extends OpenDocument<Level, LevelChange> {
  /** For a level of a game: the bytes that the others leave it in the game's file. */
  readonly room?: () => number;
}

export interface LevelEditing {
  load(kind: ObjectKind, name: string, count: number): EditResult;
  rename(index: number, name: string): EditResult;
  discard(index: number): EditResult;
  emptyList(): EditResult;
  configure(changed: Partial<LevelSettings>): EditResult;

  /** Adds one line at the bottom or the right. */
  grow(axis: Axis): EditResult;
  insertLines(lines: Lines): EditResult;
  deleteLines(lines: Lines): EditResult;
  resizeTo(size: BoardSize): EditResult;

  /** Shapes drawn one after another with the same stroke number are undone together. */
  draw(shape: Shape, ink: Ink, stroke?: number): EditResult;
  cancelStroke(stroke: number): void;
  changeObject(at: Position, changes: ObjectChanges): EditResult;
  turn(at: Position): EditResult;

  /** Both return how many objects were taken. With none, the clipboard keeps what it had. */
  copy(area: CellArea): number;
  cut(area: CellArea): number;
  /** The clipboard as JSON for the page to keep, or nothing if it is too large for that. */
  portableClip(): string;
  /** Takes what another level copied. False if it is not a clip. */
  adoptClip(json: string): boolean;
  clear(area: CellArea): EditResult;
  paste(corner: Position): EditResult;
  slide(area: CellArea, by: Position): EditResult;
  flip(area: CellArea, axis: Axis): EditResult;
}

/** What was last copied or cut. */
export interface Clipboard {
  clip: Clip;
}

/** About a megabyte of the browser's local storage. */
const MOST_PORTABLE_OBJECTS = 10_000;

export function commitPlan(document: EditedLevel, plan: Plan, group?: symbol): EditResult {
  if (!plan.ok) return plan;
  if (plan.value.length === 0) return ok(false);
  const change: LevelChange = { type: 'edit', moves: plan.value };
  if (!fitsAfter(document.state, change, document.room?.())) return fail({ code: 'file-full' });
  document.commit(change, { group });
  return ok(true);
}

export function createEditing(document: EditedLevel, clipboard: Clipboard): LevelEditing {
  let latest: { readonly stroke: number; readonly group: symbol } | undefined;

  function groupOf(stroke: number): symbol {
    if (latest?.stroke !== stroke) latest = { stroke, group: Symbol() };
    return latest.group;
  }

  function hold(clip: Clip): number {
    if (clip.length > 0) clipboard.clip = clip;
    return clip.length;
  }

  const commit = (plan: Plan, group?: symbol): EditResult => commitPlan(document, plan, group);
  const clear = (area: CellArea): EditResult =>
    commit(ok(takeOff(document.state, rectangle(document.state.board.grid, area))));

  return {
    load: (kind, name, count) => commit(load(document.state, kind, name, count)),
    rename: (index, name) => commit(rename(document.state, index, name)),
    discard: (index) => commit(discard(document.state, index)),
    emptyList: () => commit(emptyList(document.state)),
    configure(changed) {
      const settings = { ...document.state.settings, ...changed };
      return commit(ok([{ type: 'settings', settings }]));
    },

    grow(axis) {
      const index = document.state.board.length(axis);
      return commit(insertLines(document.state, { axis, index, count: 1 }));
    },
    insertLines: (lines) => commit(insertLines(document.state, lines)),
    deleteLines: (lines) => commit(deleteLines(document.state, lines)),
    resizeTo: (size) => commit(ok(resizeTo(document.state, size))),

    draw: (shape, ink, stroke) =>
      commit(draw(document.state, shape, ink), stroke === undefined ? undefined : groupOf(stroke)),
    cancelStroke: (stroke) => document.rollBack(groupOf(stroke)),
    changeObject: (at, changes) => commit(changeObject(document.state, at, changes)),
    turn: (at) => commit(turn(document.state, at)),

    copy: (area) => hold(copy(document.state, area)),
    cut(area) {
      const count = hold(cut(document.state, area));
      clear(area);
      return count;
    },
    portableClip: () =>
      clipboard.clip.length <= MOST_PORTABLE_OBJECTS ? JSON.stringify(clipboard.clip) : '',
    adoptClip(json) {
      const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), clipSchema), json);
      return parsed.success && hold(parsed.output) > 0;
    },
    clear,
    paste: (corner) => commit(paste(document.state, clipboard.clip, corner)),
    slide: (area, by) => commit(slide(document.state, area, by)),
    flip: (area, axis) => commit(flip(document.state, area, axis)),
  };
}
