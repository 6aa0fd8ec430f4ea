import { KINDS, OBJECT_KINDS } from '../../../domain/levels/constants';
import { isAimedAt, isTyping, onWindow, shortcutKey } from '../../ui/events';
import { pasteAt, takeSelection } from './clipboard';
import type { Editor, ToolName } from './editor';
import { ZOOM_STEP } from './viewport';

type Actions = Partial<Record<string, () => unknown>>;

/** The kinds that are always in the palette. Each one's shortcut is its position, from 1. */
export const BASIC_KINDS = OBJECT_KINDS.filter((kind) => KINDS[kind].group === 'basics');

export const TOOL_KEYS = {
  brush: 'B',
  rectangle: 'R',
  fill: 'F',
  eraser: 'E',
  select: 'S',
  pan: 'H',
  paste: 'V',
  try: 'T',
} as const satisfies Record<ToolName, string>;

/** The editor's shortcuts. They work while the focus is in `scope`, or nowhere in particular. */
export function followShortcuts(scope: HTMLElement, editor: Editor, play: () => void): void {
  const plain: Actions = {
    L: () => editor.chooseSource('list'),
    P: play,
    '+': () => editor.viewport.zoomBy(ZOOM_STEP),
    '=': () => editor.viewport.zoomBy(ZOOM_STEP),
    '-': () => editor.viewport.zoomBy(1 / ZOOM_STEP),
    '0': () => editor.viewport.fit(),
  };
  BASIC_KINDS.forEach((kind, index) => (plain[index + 1] = () => editor.chooseSource(kind)));
  for (const [tool, key] of Object.entries(TOOL_KEYS) as [ToolName, string][]) {
    plain[key] = () => (tool !== 'paste' || editor.hasClip()) && editor.chooseTool(tool);
  }

  function deselect(): void {
    editor.select(undefined);
    if (editor.tool() === 'paste') editor.chooseTool('brush');
  }

  function selectAll(): void {
    const { rows, columns } = editor.level();
    editor.chooseTool('select');
    editor.select({ from: { row: 0, column: 0 }, to: { row: rows - 1, column: columns - 1 } });
  }

  /** With nothing to copy or paste, those keys are left to the browser, which may paste a file. */
  const withControl = (): Actions => ({
    A: selectAll,
    ...(editor.selection() && {
      C: () => takeSelection(editor, 'copy'),
      X: () => takeSelection(editor, 'cut'),
    }),
    ...(editor.hasClip() && { V: () => pasteAt(editor, editor.cursor()) }),
  });

  function isOurs(event: KeyboardEvent): boolean {
    if (event.defaultPrevented || event.altKey || scope.hidden || isTyping(event)) return false;
    return !(event.target instanceof HTMLSelectElement) && isAimedAt(event, scope);
  }

  onWindow('keydown', (event) => {
    if (!isOurs(event)) return;
    if (event.key === 'Escape') return deselect();
    const action = (event.ctrlKey || event.metaKey ? withControl() : plain)[
      shortcutKey(event).toUpperCase()
    ];
    if (!action) return;
    event.preventDefault();
    action();
  });
}
