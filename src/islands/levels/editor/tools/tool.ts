import { isUnique } from '../../../../domain/levels/constants';
import type { Position } from '../../../../domain/levels/layout';
import type { Preview } from '../../../../worker/levels/preview';
import { ordered } from '../cells';
import type { Editor, PaintSource } from '../editor';

/** One use of a tool, from press to release. A mouse, a finger and the keyboard drive it alike. */
export interface Gesture {
  /** The cell may be off the board. */
  move(cell: Position): void;
  end(): void;
  /** Leaves the level as it was before the press. */
  cancel(): void;
}

export interface Tool {
  begin(editor: Editor, cell: Position): Gesture;
  /** What to show under the cursor before a press. */
  hover?(editor: Editor, cell: Position): Preview | undefined;
  /** It needs two cells, so on the keyboard one press begins it and the next ends it. */
  readonly spans?: true;
}

/** A ghost of what a source would put between two corners. */
export function ghostOf(
  editor: Editor,
  source: PaintSource,
  from: Position,
  to = from,
): Preview | undefined {
  const kind = editor.kindOf(source);
  if (!kind) return undefined;
  const isOne = source === 'list' || isUnique(kind);
  // The list is a mix of kinds, so only its next object is shown, where it will go.
  const at = source === 'list' ? ordered({ from, to }).from : to;
  return { type: 'draw', area: isOne ? { from: at, to: at } : { from, to }, kind };
}

export function hoverGhost(editor: Editor, cell: Position): Preview | undefined {
  return ghostOf(editor, editor.source(), cell);
}
