import { CODE, type ObjectKind } from '../../domain/levels/constants';
import type { Target } from '../../domain/levels/edits/placing';
import { clipAt, copy, pasteTargets, type Clip } from '../../domain/levels/edits/selection';
import { rectangle, type CellArea } from '../../domain/levels/geometry';
import type { Level } from '../../domain/levels/level';
import type { Position } from '../../domain/levels/layout';

/** What a click or a drag is about to do. */
export type Preview =
  | { readonly type: 'draw'; readonly area: CellArea; readonly kind: ObjectKind }
  | { readonly type: 'paste'; readonly corner: Position }
  | { readonly type: 'slide'; readonly area: CellArea; readonly corner: Position };

/** A larger preview would cost frames, and the outline on the page says enough. */
const MOST_GHOSTS = 10_000;

/** The translucent objects that show a preview. */
export function ghostsOf(
  level: Level,
  preview: Preview,
  clip: Clip,
): (Position & { code: number })[] {
  const size = preview.type === 'paste' ? clip.length : cellCount(preview.area);
  if (size > MOST_GHOSTS) return [];
  return targetsOf(level, preview, clip).map(({ row, column, kind }) => ({
    row,
    column,
    code: CODE[kind],
  }));
}

function targetsOf(level: Level, preview: Preview, clip: Clip): Target[] {
  const { grid } = level.board;
  switch (preview.type) {
    case 'draw':
      return rectangle(grid, preview.area)
        .filter(({ row, column }) => grid.cells[row * grid.columns + column] !== CODE[preview.kind])
        .map((at) => ({ ...at, kind: preview.kind }));
    case 'paste':
      return pasteTargets(level, clip, preview.corner);
    case 'slide':
      return clipAt(copy(level, preview.area), preview.corner);
  }
}

function cellCount({ from, to }: CellArea): number {
  return (Math.abs(to.row - from.row) + 1) * (Math.abs(to.column - from.column) + 1);
}
