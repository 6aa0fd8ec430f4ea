import { beginStroke } from './stroke';
import type { Tool } from './tool';

export const eraser: Tool = {
  begin: (editor, cell) => beginStroke(editor, cell, 'eraser'),
};
