import { RectangleHorizontal, RectangleVertical, StretchHorizontal } from 'lucide';
import { For, type JSX } from 'solid-js';
import { BOARD_SIZES, type BoardSize } from '../../../domain/levels/constants';
import { t } from '../../../i18n/levels/editor';
import { Button } from '../../ui/Button';
import { useEditor } from '../editor/editor';
import styles from './Strip.module.css';

const ICONS = { screen: RectangleHorizontal, run: StretchHorizontal, tower: RectangleVertical };

/** The usual sizes of a board. Choosing one never removes an object. */
export function Sizes(): JSX.Element {
  const editor = useEditor();
  return (
    <div role="group" aria-label={t.board.sizesLabel} class={styles.sizes}>
      <For each={Object.keys(BOARD_SIZES) as BoardSize[]}>
        {(size) => (
          <Button
            icon={ICONS[size]}
            onClick={() => void editor.edit((service) => service.resizeTo(size))}
          >
            {t.board.sizes[size]}
          </Button>
        )}
      </For>
    </div>
  );
}
