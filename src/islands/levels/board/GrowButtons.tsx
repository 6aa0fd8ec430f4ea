import { Plus } from 'lucide';
import { For, type JSX } from 'solid-js';
import { AXES, type Axis } from '../../../domain/levels/constants';
import { t } from '../../../i18n/levels';
import { Button } from '../../ui/Button';
import { useEditor } from '../editor/editor';
import { MARGIN } from '../editor/viewport';
import styles from './Board.module.css';

/** A button on the board's bottom edge and one on its right edge, always within the view. */
export function GrowButtons(): JSX.Element {
  const editor = useEditor();
  const { level, viewport } = editor;

  function middleOf(axis: Axis): JSX.CSSProperties {
    const { width, height } = viewport.size();
    const start = viewport.pointOf({ row: 0, column: 0 });
    const end = viewport.pointOf({ row: level().rows, column: level().columns });
    const right = Math.min(end.x, width - MARGIN.after);
    const bottom = Math.min(end.y, height - MARGIN.after);
    const [left, top] = [Math.max(start.x, MARGIN.before), Math.max(start.y, MARGIN.before)];
    // While the right edge is out of view the button covers cells, so it keeps to the sky.
    const side = right < end.x - 1 ? top + MARGIN.after / 2 : (top + bottom) / 2;
    const [x, y] =
      axis === 'row'
        ? [(left + right) / 2, bottom + MARGIN.after / 2]
        : [right + MARGIN.after / 2, side];
    return { left: `${x}px`, top: `${y}px` };
  }

  async function grow(axis: Axis): Promise<void> {
    if (await editor.edit((service) => service.grow(axis))) viewport.stickToEnd(axis);
  }

  return (
    <For each={AXES}>
      {(axis) => (
        <Button
          class={styles.grow}
          style={middleOf(axis)}
          icon={Plus}
          label={t.board.add[axis]}
          onClick={() => void grow(axis)}
        />
      )}
    </For>
  );
}
