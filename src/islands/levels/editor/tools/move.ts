import type { Area } from '../../../../domain/levels/geometry';
import type { Position } from '../../../../domain/levels/stage';
import { ordered, shifted } from '../cells';
import type { Editor } from '../editor';
import { clamp } from '../viewport';
import type { Gesture } from './tool';

/** Carries the selection's objects, never past the edge of the board. */
export function beginMove(editor: Editor, selection: Area, grip: Position): Gesture {
  const area = ordered(selection);
  let by = { row: 0, column: 0 };
  const destination = (): Area => ({ from: shifted(area.from, by), to: shifted(area.to, by) });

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
      editor.select(destination());
      void editor.edit((service) => service.slide(area, by));
    },
    cancel: () => editor.setSketch(undefined),
  };
}
