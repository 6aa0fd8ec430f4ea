import {
  Brush,
  ClipboardPaste,
  Eraser,
  Hand,
  MapPinned,
  PaintBucket,
  Square,
  SquareDashedMousePointer,
  type IconNode,
} from 'lucide';
import { For, Show, type JSX } from 'solid-js';
import { t } from '../../../i18n/levels/editor';
import { Icon } from '../../ui/Icon';
import { useEditor, type ToolName } from '../editor/editor';
import { TOOL_KEYS } from '../editor/shortcuts';

import { RadioTile } from './RadioTile';
import styles from './Palette.module.css';

const ICONS: readonly (readonly [ToolName, IconNode])[] = [
  ['brush', Brush],
  ['rectangle', Square],
  ['fill', PaintBucket],
  ['eraser', Eraser],
  ['select', SquareDashedMousePointer],
  ['pan', Hand],
  ['try', MapPinned],
  ['paste', ClipboardPaste],
];

export function Toolbox(): JSX.Element {
  const editor = useEditor();

  function isOffered(tool: ToolName): boolean {
    if (tool === 'paste') return editor.hasClip();
    return tool !== 'try' || !editor.isEmpty() || editor.tool() === tool;
  }

  return (
    <div role="radiogroup" aria-label={t.toolsLabel} class={styles.toolbox}>
      <For each={ICONS}>
        {([tool, icon]) => (
          <Show when={isOffered(tool)}>
            <RadioTile
              group="tool"
              label={t.tools[tool]}
              shortcut={TOOL_KEYS[tool]}
              isChosen={editor.tool() === tool}
              onChoose={() => editor.chooseTool(tool)}
            >
              <Icon of={icon} />
              <span>{t.captions[tool]}</span>
            </RadioTile>
          </Show>
        )}
      </For>
    </div>
  );
}
