import { beginStroke } from './stroke';
import { hoverGhost, type Tool } from './tool';

export const brush: Tool = {
  begin: (editor, cell) => beginStroke(editor, cell, editor.source()),
  hover: hoverGhost,
};
