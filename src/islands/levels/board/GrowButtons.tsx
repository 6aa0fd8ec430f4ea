import { Plus } from 'lucide';
import { For, type JSX } from 'solid-js';
import { t } from '../../../i18n/levels/editor';
import { Button } from '../../ui/Button';
import { useEditor } from '../editor/editor';
import styles from './Board.module.css';

const SIDES = ['sky', 'column', 'row'] as const;

/**
 * The buttons that grow the board. They sit beside the view, so they never move or cover a cell.
 */
export function GrowButtons(): JSX.Element {
  const editor = useEditor();

  async function grow(side: (typeof SIDES)[number]): Promise<void> {
    if (side === 'sky') {
      const row = { axis: 'row', index: 0, count: 1 } as const;
      if (await editor.edit((service) => service.insertLines(row))) editor.viewport.stickToTop();
    } else if (await editor.edit((service) => service.grow(side))) editor.viewport.stickToEnd(side);
  }

  return (
    <div class={styles.grow} data-repeats>
      <For each={SIDES}>
        {(side) => (
          <Button icon={Plus} aria-label={t.board.add[side]} onClick={() => void grow(side)}>
            {t.board.added[side]}
          </Button>
        )}
      </For>
    </div>
  );
}
