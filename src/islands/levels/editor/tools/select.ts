import type { CellArea } from '../../../../domain/levels/geometry';
import { contains, nearestCell } from '../cells';
import { beginMove } from './move';
import type { Tool } from './tool';

/** Selects a rectangle or, when pressed inside the selection, moves it. */
export const select: Tool = {
  spans: true,
  begin(editor, from) {
    const before = editor.selection();
    if (before && contains(before, from)) return beginMove(editor, before, from);

    let area = { from, to: from };
    editor.select(undefined);
    editor.setSketch({ outline: area });
    function finish(selection: CellArea | undefined): void {
      editor.setSketch(undefined);
      editor.select(selection);
    }
    return {
      move(cell) {
        area = { from, to: nearestCell(editor.level(), cell) };
        editor.setSketch({ outline: area });
      },
      end: () => finish(area),
      cancel: () => finish(before),
    };
  },
};
