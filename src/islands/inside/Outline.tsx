import { createMemo, Index, Show, type JSX } from 'solid-js';
import { POINTER_NAMES } from '../../domain/structures/constants';
import { language } from '../../i18n/language';
import { t } from '../../i18n/inside/panel';
import type { Box, Drawing } from '../../domain/structures/drawing/drawing';
import styles from './DrawingPane.module.css';

interface OutlineProps {
  readonly drawing: Drawing;
  readonly selected: string | undefined;
  readonly onPress: (box: Box) => void;
}

function nameOf({ label, detail, role, spoken }: Box): string {
  const note =
    role === 'more' ? t.leftOut : (detail ?? spoken ?? (role === 'empty' ? t.empty : undefined));
  if (!label) return note ?? '';
  return note ? `${label} (${note})` : label;
}

/** The drawing in words: each node, and where each of its pointers leads. */
export function Outline(props: OutlineProps): JSX.Element {
  const entries = createMemo(() => {
    const { boxes, arrows } = props.drawing;
    const names = new Map(boxes.map((box) => [box.id, nameOf(box)]));
    return boxes
      .filter((box) => names.get(box.id))
      .map((box) => ({
        box,
        pointers: arrows
          .filter(({ from }) => from === box.id)
          .map(
            ({ name, to }) =>
              `${POINTER_NAMES[name][language === 'en' ? 0 : 1]} → ${names.get(to) ?? ''}`,
          ),
      }));
  });

  return (
    <ul class={styles.outline} aria-label={t.outline}>
      <Index each={entries()}>
        {(entry) => (
          <li>
            <button
              type="button"
              aria-pressed={entry().box.id === props.selected}
              onClick={() => props.onPress(entry().box)}
            >
              <strong>{nameOf(entry().box)}</strong>{' '}
              <Show when={entry().pointers.length > 0}>
                <span>{entry().pointers.join('; ')}</span>
              </Show>
            </button>
          </li>
        )}
      </Index>
    </ul>
  );
}
