import {
  Brush,
  ClipboardPaste,
  Eraser,
  Hand,
  PaintBucket,
  Square,
  SquareDashedMousePointer,
  type IconNode,
} from 'lucide';
import { For, Show, type JSX } from 'solid-js';
import { t } from '../../../i18n/levels';
import { Icon } from '../../ui/Icon';
import { useEditor } from '../editor/editor';
import { TOOL_KEYS } from '../editor/shortcuts';
import type { ToolName } from '../editor/tools/tool';
import { Choice } from './Choice';
import styles from './Palette.module.css';

const ICONS: readonly (readonly [ToolName, IconNode])[] = [
  ['brush', Brush],
  ['rectangle', Square],
  ['fill', PaintBucket],
  ['eraser', Eraser],
  ['select', SquareDashedMousePointer],
  ['pan', Hand],
  ['stamp', ClipboardPaste],
];

export function Toolbox(): JSX.Element {
  const editor = useEditor();
  return (
    <div role="radiogroup" aria-label={t.toolsLabel} class={styles.toolbox}>
      <For each={ICONS}>
        {([tool, icon]) => (
          <Show when={tool !== 'stamp' || editor.hasClip()}>
            <Choice
              group="tool"
              label={t.tools[tool]}
              shortcut={TOOL_KEYS[tool]}
              isChosen={editor.tool() === tool}
              onChoose={() => editor.chooseTool(tool)}
            >
              <Icon of={icon} />
            </Choice>
          </Show>
        )}
      </For>
    </div>
  );
}
