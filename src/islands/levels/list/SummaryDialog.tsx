import { For, type JSX } from 'solid-js';
import { KINDS, OBJECT_KINDS, type ObjectKind } from '../../../domain/levels/constants';
import { number } from '../../../i18n/language';
import { t } from '../../../i18n/levels/editor';
import { KIND_NAMES } from '../../../i18n/levels/kinds';
import { Dialog } from '../../ui/Dialog';
import { useEditor } from '../editor/editor';
import { KindIcon } from '../KindIcon';
import styles from './ListPanel.module.css';

/** How many of each kind are in the list and on the board: the first eight, and any other in use. */
export default function SummaryDialog(props: { readonly onClose: () => void }): JSX.Element {
  const { level } = useEditor();
  const isShown = (kind: ObjectKind): boolean =>
    KINDS[kind].group === 'basics' || level().left[kind] + level().onBoard[kind] > 0;
  return (
    <Dialog title={t.list.showSummary} onClose={props.onClose}>
      <table class={styles.table} aria-label={t.list.showSummary}>
        <thead>
          <tr>
            <th scope="col">{t.list.kind}</th>
            <th scope="col">{t.list.summary}</th>
            <th scope="col">{t.list.onBoard}</th>
          </tr>
        </thead>
        <tbody>
          <For each={OBJECT_KINDS.filter(isShown)}>
            {(kind) => (
              <tr>
                <th scope="row">
                  <KindIcon kind={kind} size={24} />
                  {KIND_NAMES[kind]}
                </th>
                <td>{number(level().left[kind])}</td>
                <td>{number(level().onBoard[kind])}</td>
              </tr>
            )}
          </For>
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t.list.total}</th>
            <td>{number(level().listed)}</td>
            <td>{number(level().placed)}</td>
          </tr>
        </tfoot>
      </table>
    </Dialog>
  );
}
