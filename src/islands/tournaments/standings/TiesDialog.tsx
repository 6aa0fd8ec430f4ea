import { createSignal, For, lazy, Show, untrack, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments/board';
import { organising } from '../../../i18n/tournaments/organising';
import { stageWords } from '../../../i18n/tournaments/stages';
import type { Named } from '../../../worker/tournaments/views/overview';
import type { BrokenTie, UnbrokenTie } from '../../../worker/tournaments/views/tables';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useStageInView, useTournament } from '../context';
import { figure, sideText } from '../phrases';
import styles from './TiesDialog.module.css';

const SettleDialog = lazy(() => import('../organise/SettleDialog'));

const { ties, tieBreaks } = organising;

function SharedRank(props: {
  readonly tie: UnbrokenTie;
  readonly onSettle: (tied: Named[]) => void;
}): JSX.Element {
  const { send } = useTournament();
  const { stage, asOf } = useStageInView();
  const tied = (): Named[] =>
    props.tie.sharing.flatMap(({ id, name }) =>
      id === undefined ? [] : [{ id, name: name ?? '' }],
    );
  const heading = (): string =>
    props.tie.ruling ? ties.ruled(props.tie.ruling) : ties.level(props.tie.sharing.length);

  function unsettle(): void {
    const [{ id }, ids] = [stage(), tied().map((each) => each.id)];
    void send((service) => service.unsettleTie(id, ids));
  }

  return (
    <div class={styles.tie} role="group" aria-label={heading()}>
      <h3>{heading()}</h3>
      <p>{ties.nothing(props.tie.sharing.map(sideText))}</p>
      <Show when={asOf() === undefined && tied().length === props.tie.sharing.length}>
        <Button onClick={() => (props.tie.ruling ? unsettle() : props.onSettle(tied()))}>
          {props.tie.ruling ? ties.unsettle : stageWords.settle}
        </Button>
      </Show>
    </div>
  );
}

function Tie(props: { readonly tie: BrokenTie }): JSX.Element {
  const among = (): string[] | undefined =>
    props.tie.comparisons.findLast((each) => each.among)?.among?.map(sideText);
  const heading = (): string => ties.above(sideText(props.tie.above), sideText(props.tie.below));
  return (
    <section class={styles.tie} aria-label={heading()}>
      <h3>{heading()}</h3>
      <table>
        <thead>
          <tr>
            <th scope="col">{ties.tieBreak}</th>
            <th scope="col">{sideText(props.tie.above)}</th>
            <th scope="col">{sideText(props.tie.below)}</th>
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
  readonly groups: readonly number[];
  readonly onClose: () => void;
}): JSX.Element {
  const { stage, asOf } = useStageInView();
  const { id } = untrack(stage);
  const [settling, setSettling] = createSignal<Named[]>();
  const explanations = useTournament().doc.view(async (service) => {
    const byGroup = await Promise.all(
      props.groups.map((group) => service.explanations(id, group, asOf())),
    );
    return byGroup.flatMap((some) => some ?? []);
  });
  return (
    <>
      <Dialog title={t.table.explain} forReading onClose={props.onClose}>
        <For each={explanations()} fallback={explanations() && <p>{ties.none}</p>}>
          {(tie) =>
            'sharing' in tie ? <SharedRank tie={tie} onSettle={setSettling} /> : <Tie tie={tie} />
          }
        </For>
      </Dialog>
      <Show when={settling()} keyed>
        {(tied) => <SettleDialog stage={id} tied={tied} onClose={() => setSettling(undefined)} />}
      </Show>
    </>
  );
}
