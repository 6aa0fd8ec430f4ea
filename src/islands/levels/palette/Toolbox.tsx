import Brush from 'lucide-solid/icons/brush';
import ClipboardPaste from 'lucide-solid/icons/clipboard-paste';
import Eraser from 'lucide-solid/icons/eraser';
import Hand from 'lucide-solid/icons/hand';
import PaintBucket from 'lucide-solid/icons/paint-bucket';
import Square from 'lucide-solid/icons/square';
import SquareDashedMousePointer from 'lucide-solid/icons/square-dashed-mouse-pointer';
import { For, Show, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { t } from '../../../i18n/levels';
import type { Icon } from '../../ui/Button';
import { useEditor } from '../editor/editor';
import { TOOL_KEYS } from '../editor/shortcuts';
import type { ToolName } from '../editor/tools/tool';
import { Choice } from './Choice';
import styles from './Palette.module.css';

const ICONS: readonly (readonly [ToolName, Icon])[] = [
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
              <Dynamic component={icon} aria-hidden="true" />
            </Choice>
          </Show>
        )}
      </For>
    </div>
  );
}
