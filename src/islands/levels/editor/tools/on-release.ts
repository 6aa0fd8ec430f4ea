import type { Position } from '../../../../domain/levels/layout';
import { isOnBoard } from '../cells';
import { pasteAt } from '../clipboard';
import type { Editor, PaintSource } from '../editor';
import { ghostOf, hoverGhost, type Gesture, type Tool } from './tool';

/** A tool that acts once, where it is let go. Letting go off the board does nothing. */
function onRelease(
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

export const fill = onRelease(hoverGhost, (editor, to) =>
  editor.edit((service) => service.draw({ type: 'fill', to }, editor.source())),
);

export const paste = onRelease((_, corner) => ({ type: 'paste', corner }), pasteAt);

/** Places one object that has been dragged from the list or the palette. */
export function drop(source: PaintSource): Tool {
  return onRelease(
    (editor, cell) => ghostOf(editor, source, cell),
    (editor, to) => editor.edit((service) => service.draw({ type: 'line', from: to, to }, source)),
  );
}

export const playFromHere = onRelease(
  (editor, cell) => ghostOf(editor, 'hero', cell),
  (editor, cell) => editor.playFrom(cell),
);
