import { For, Show, type JSX } from 'solid-js';
import type { TablePreview } from '../../domain/tables/table-reader';
import { t, type TableWords } from '../../i18n/columns';
import { number } from '../../i18n/language';
import styles from './CheckColumns.module.css';

export function PreviewTable(props: {
  readonly preview: TablePreview;
  readonly words: TableWords;
}): JSX.Element {
  const word = (code: string): string =>
    props.words.previews[code] ?? props.words.fields[code] ?? code;
  return (
    <table class={styles.preview}>
      <caption>
        {[word(props.preview.name), props.preview.caption].filter(Boolean).join(' · ')}
      </caption>
      <thead>
        <tr>
          <For each={props.preview.headings}>
            {(heading) => <th scope="col">{word(heading)}</th>}
          </For>
        </tr>
      </thead>
      <tbody>
        <For each={props.preview.rows}>
          {(row) => (
            <tr>
              <For each={row}>
                {(cell) => <td>{typeof cell === 'number' ? number(cell) : cell}</td>}
              </For>
            </tr>
          )}
        </For>
      </tbody>
      <Show when={props.preview.more > 0}>
        <tfoot>
          <tr>
            <td colspan={props.preview.headings.length}>{t.more(props.preview.more)}</td>
          </tr>
        </tfoot>
      </Show>
    </table>
  );
}
