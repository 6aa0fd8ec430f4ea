import type { Source } from '../editor';
import { aimed } from './aim';
import { ghostOf, type Tool } from './tool';

/** Places one object that has been dragged from the list or the palette. */
export function drop(source: Source): Tool {
  return aimed(
    (editor, cell) => ghostOf(editor, source, cell),
    (editor, to) => editor.edit((service) => service.draw({ type: 'line', from: to, to }, source)),
  );
}
