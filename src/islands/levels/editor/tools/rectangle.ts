import type { Position } from '../../../../domain/levels/layout';
import { nearestCell } from '../cells';
import { ghostOf, hoverGhost, type Tool } from './tool';

export const rectangle: Tool = {
  spans: true,
  hover: hoverGhost,
  begin(editor, from) {
    const source = editor.source();
    let to = from;
    function move(cell: Position): void {
      to = nearestCell(editor.level(), cell);
      editor.setSketch({ outline: { from, to }, preview: ghostOf(editor, source, from, to) });
    }

    move(from);
    return {
      move,
      end() {
        editor.setSketch(undefined);
        void editor.edit((service) => service.draw({ type: 'rectangle', from, to }, source));
      },
      cancel: () => editor.setSketch(undefined),
    };
  },
};
