import type { Position } from '../../../../domain/levels/stage';
import { isOnBoard } from '../cells';
import type { Editor } from '../editor';
import type { Gesture, Tool } from './tool';

/** A tool that acts once, where it is let go. Letting go off the board does nothing. */
export function aimed(
  hover: NonNullable<Tool['hover']>,
  act: (editor: Editor, cell: Position) => unknown,
): Tool {
  function begin(editor: Editor, start: Position): Gesture {
    let target = start;
    function move(cell: Position): void {
      target = cell;
      editor.setSketch(isOnBoard(editor.level(), cell) ? { preview: hover(editor, cell) } : {});
    }

    move(start);
    return {
      move,
      end() {
        editor.setSketch(undefined);
        if (isOnBoard(editor.level(), target)) act(editor, target);
      },
      cancel: () => editor.setSketch(undefined),
    };
  }
  return { begin, hover };
}
