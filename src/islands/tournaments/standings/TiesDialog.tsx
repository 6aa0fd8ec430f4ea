import { For, Show, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments';
import { organising } from '../../../i18n/tournaments/organising';
import type { BrokenTie } from '../../../worker/tournaments/views';
import { Dialog } from '../../ui/Dialog';
import { useTournament } from '../context';
import { figure } from '../phrases';
import styles from './TiesDialog.module.css';

const { ties, tieBreaks } = organising;

function SharedRank(props: { readonly names: readonly string[] }): JSX.Element {
  return (
    <div class={styles.tie} role="group" aria-label={ties.level(props.names.length)}>
      <h3>{ties.level(props.names.length)}</h3>
      <p>{ties.nothing(props.names)}</p>
    </div>
  );
}

function Tie(props: { readonly tie: BrokenTie }): JSX.Element {
  const among = (): string[] | undefined =>
    props.tie.comparisons.findLast((each) => each.among)?.among;
  const heading = (): string => ties.above(props.tie.above, props.tie.below);
  return (
    <section class={styles.tie} aria-label={heading()}>
      <h3>{heading()}</h3>
      <table>
        <thead>
          <tr>
            <th scope="col">{ties.tieBreak}</th>
            <th scope="col">{props.tie.above}</th>
            <th scope="col">{props.tie.below}</th>
          </tr>
        </thead>
        <tbody>
          <For each={props.tie.comparisons}>
            {({ tieBreak, above, below }) => (
              <tr data-decides={above !== below}>
                <th scope="row">
                  {tieBreaks[tieBreak]} {above !== below && <mark>{ties.decides}</mark>}
                </th>
                <td>{figure(above)}</td>
                <td>{figure(below)}</td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
      <Show when={among()}>{(names) => <p>{ties.among(names())}</p>}</Show>
    </section>
  );
}

export default function TiesDialog(props: {
  readonly asOf: number | undefined;
  readonly onClose: () => void;
}): JSX.Element {
  const explanations = useTournament().doc.view((service) => service.explanations(props.asOf));
  return (
    <Dialog title={t.table.explain} forReading onClose={props.onClose}>
      <For each={explanations()} fallback={explanations() && <p>{ties.none}</p>}>
        {(tie) => ('sharing' in tie ? <SharedRank names={tie.sharing} /> : <Tie tie={tie} />)}
      </For>
    </Dialog>
  );
}
