import { Scale, Undo2 } from 'lucide';
import { createMemo, createSignal, lazy, Show, untrack, type JSX } from 'solid-js';
import { stageWords } from '../../../i18n/tournaments/stages';
import { t } from '../../../i18n/tournaments/swiss/board';
import type { SwissStatus } from '../../../worker/tournaments/swiss/views';
import type { Named } from '../../../worker/tournaments/views/overview';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/Segmented';
import { Select, type Option } from '../../ui/Select';
import { optionsOf, PageSelect, roundOptions } from '../choices';
import { useStageInView, useStage, useTournament } from '../context';
import { Scroller } from '../standings/Scroller';
import { ShareTable } from '../standings/ShareTable';
import styles from '../standings/StandingsPanel.module.css';
import { groupingOf, swissPicture, SwissTables, type TablesView } from './SwissTables';

const SettleDialog = lazy(() => import('../organise/SettleDialog'));

const words = t.standings;

/** Laying out more after each result is slow enough to feel. */
const ROWS_ON_A_PAGE = 100;

export function SwissStandings(props: { readonly status: SwissStatus }): JSX.Element {
  const { doc, send } = useTournament();
  const stage = useStage('swiss');
  const { id } = untrack(stage);
  const { asOf, setAsOf } = useStageInView();
  const [chosen, choose] = createSignal<TablesView>('all');
  const [settling, setSettling] = createSignal<readonly Named[]>();
  const views = (): Option<TablesView>[] =>
    optionsOf(words.views).filter(({ value }) => {
      const by = groupingOf(value);
      return !by || props.status.players.some((player) => player[by]);
    });
  const view = (): TablesView =>
    views().some(({ value }) => value === chosen()) ? chosen() : 'all';
  const [wanted, setWanted] = createSignal(0);
  const first = createMemo(() => (wanted() < props.status.players.length ? wanted() : 0));
  const shown = doc.view(async ({ swiss }) => {
    const asked = view();
    const tables = await swiss.tables(id, groupingOf(asked), asOf(), [
      first(),
      first() + ROWS_ON_A_PAGE,
    ]);
    return tables && { view: asked, tables };
  });
  const rounds = (): Option<number | undefined>[] => [
    { value: undefined, label: words.now },
    ...roundOptions(props.status.paired, (round) => words.after(round + 1)),
  ];

  const isFinal = (): boolean => stage().isOver && asOf() === undefined;
  const prizeTie = (): readonly Named[] | undefined =>
    isFinal() ? shown()?.tables.prizeTie : undefined;

  function unsettle(): void {
    const order = stage().rulings.at(-1)?.order ?? [];
    void send((service) => service.unsettleTie(id, order));
  }

  return (
    <div class={styles.panel} data-long="true">
      <Segmented
        class={styles.views}
        label={words.view}
        options={views()}
        value={view()}
        onChange={choose}
      />
      <div class={styles.controls}>
        <Select label={words.asOf} options={rounds()} value={asOf()} onChange={setAsOf} />
        <PageSelect
          label={words.rows}
          total={props.status.players.length}
          size={ROWS_ON_A_PAGE}
          start={first()}
          onChange={setWanted}
        />
        <Show when={prizeTie()}>
          <Button variant="quiet" icon={Scale} onClick={() => setSettling(prizeTie())}>
            <span>{stageWords.settle}</span>
          </Button>
        </Show>
        <Show when={shown()}>
          {(known) => <ShareTable content={swissPicture(known().view, known().tables)} />}
        </Show>
      </div>
      <Scroller label={words.views[view()]}>
        <Show when={shown()}>{(known) => <SwissTables stage={stage()} {...known()} />}</Show>
        <Show when={asOf() === undefined && stage().rulings.length > 0}>
          <Button variant="quiet" icon={Undo2} onClick={unsettle}>
            {words.unsettle}
          </Button>
        </Show>
      </Scroller>
      <Show when={settling()} keyed>
        {(tied) => <SettleDialog stage={id} tied={tied} onClose={() => setSettling(undefined)} />}
      </Show>
    </div>
  );
}
