import type { Position } from '../../../domain/levels/layout';
import { isSameCell, nearestCell, shifted } from './cells';
import { eraseSelection } from './clipboard';
import type { Editor } from './editor';
import { TOOLS } from './tools';
import type { Gesture } from './tools/tool';

const LEAP = 10;

const STEPS: Partial<Record<string, Position>> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
  PageUp: { row: 0, column: -LEAP },
  PageDown: { row: 0, column: LEAP },
  Home: { row: 0, column: -Infinity },
  End: { row: 0, column: Infinity },
};

const isPressKey = (key: string): boolean => key === ' ' || key === 'Enter';

/**
 * The keyboard as a pointer: arrows move the cursor, and Space or Enter is the button. A tool that
 * needs two corners also stays down from one press to the next, so no key has to be held.
 */
export function followKeys(surface: HTMLElement, editor: Editor): void {
  let held: { readonly gesture: Gesture; endsOnRelease: boolean } | undefined;

  function finish(how: 'end' | 'cancel'): void {
    held?.gesture[how]();
    held = undefined;
  }

  function press(): void {
    const tool = TOOLS[editor.tool()];
    if (held || !tool) return finish('end');
    editor.viewport.reveal(editor.cursor());
    held = { gesture: tool.begin(editor, editor.cursor()), endsOnRelease: !tool.spans };
  }

  function step(by: Position, selects: boolean): void {
    const from = editor.cursor();
    const to = nearestCell(editor.level(), shifted(from, by));
    editor.moveCursor(to);
    editor.viewport.reveal(to);
    if (held) {
      held.gesture.move(to);
      held.endsOnRelease = true;
    } else if (selects) {
      const area = editor.selection();
      editor.chooseTool('select');
      editor.select({ from: area && isSameCell(area.to, from) ? area.from : from, to });
    } else if (editor.tool() !== 'select') editor.select(undefined);
  }

  function handle({ key, shiftKey, repeat }: KeyboardEvent): boolean {
    const by = STEPS[key];
    if (by) step(by, shiftKey);
    else if (key === 'Delete' || key === 'Backspace') void eraseSelection(editor);
    else if (key === 'Escape' && held) finish('cancel');
    else if (!isPressKey(key)) return false;
    else if (!repeat) press();
    return true;
  }

  surface.addEventListener('keydown', (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && handle(event)) event.preventDefault();
  });
  surface.addEventListener('keyup', ({ key }) => {
    if (isPressKey(key) && held?.endsOnRelease) finish('end');
  });
  surface.addEventListener('blur', () => finish('cancel'));
  surface.addEventListener('pointerdown', () => finish('cancel'), { capture: true });
}
