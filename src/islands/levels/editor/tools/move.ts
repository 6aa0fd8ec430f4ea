import type { CellArea } from '../../../../domain/levels/geometry';
import type { Position } from '../../../../domain/levels/layout';
import { isSameCell, ordered, shifted } from '../cells';
import { refuseEdit, type Editor } from '../editor';
import { clamp } from '../viewport';
import type { Gesture } from './tool';

/** Carries the selection's objects, never past the edge of the board. A tap turns a lone one. */
export function beginMove(editor: Editor, selection: CellArea, grip: Position): Gesture {
  const area = ordered(selection);
  let by = { row: 0, column: 0 };
  const destination = (): CellArea => ({ from: shifted(area.from, by), to: shifted(area.to, by) });

  function move(cell: Position): void {
    const { rows, columns } = editor.level();
    by = {
      row: clamp(cell.row - grip.row, -area.from.row, rows - 1 - area.to.row),
      column: clamp(cell.column - grip.column, -area.from.column, columns - 1 - area.to.column),
    };
    const outline = destination();
    editor.setSketch({ outline, preview: { type: 'slide', area, corner: outline.from } });
  }

  move(grip);
  return {
    move,
    end() {
      editor.setSketch(undefined);
      if (isSameCell(area.from, area.to) && by.row === 0 && by.column === 0) {
        void editor.edit((service) => service.turn(area.from));
        return;
      }
      const target = destination();
      void editor.doc
        .edit((service) => service.slide(area, by))
        .then((result) => {
          if (!result.ok) refuseEdit(result.problem);
          else if (editor.selection() === selection) editor.select(target);
        });
    },
    cancel: () => editor.setSketch(undefined),
  };
}
