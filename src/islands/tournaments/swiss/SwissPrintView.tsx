import { Show, untrack, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments/swiss/board';
import { useStageInView, useStage, useTournament } from '../context';
import { joined } from '../phrases';
import { PrintPreview } from '../print/PrintPreview';
import { sheetList, type Sheet } from '../print/sheet-list';
import { SheetHeader } from '../print/sheets';
import { PairingsByBoard, PairingsByName } from './PairingLists';
import { systemName } from './phrases';
import { groupingOf, SwissTables, tablesSubtitle, type TablesView } from './SwissTables';
import styles from './tables.module.css';

/** The round in view or, if that is still to be paired, the last one that is. */
function PairingsSheet(props: {
  readonly isByName: boolean;
  readonly blank: boolean;
}): JSX.Element {
  const stage = useStage('swiss');
  const { id } = untrack(stage);
  const inView = useStageInView();
  const round = useTournament().doc.view(async ({ swiss }) => {
    const wanted = inView.round();
    const paired = (await swiss.status(id))?.paired ?? 0;
    return swiss.round(id, Math.max(0, Math.min(wanted, paired - 1)));
  });
  return (
    <Show when={round()}>
      {(shown) => (
        <article
          class={styles.paper}
          style={{ '--rows': stage().entrants.length / (props.isByName ? 1 : 2) }}
        >
          <SheetHeader detail={joined(t.round.numbered(shown().round), systemName(stage()))} />
          <Show when={shown().isPaired} fallback={<p>{t.round.notPaired}</p>}>
            <Show
              when={props.isByName}
              fallback={<PairingsByBoard stage={stage()} round={shown()} blank={props.blank} />}
            >
              <PairingsByName stage={stage()} round={shown()} />
            </Show>
          </Show>
        </article>
      )}
    </Show>
  );
}

function TablesSheet(props: { readonly view: TablesView }): JSX.Element {
  const stage = useStage('swiss');
  const { id } = untrack(stage);
  const { asOf } = useStageInView();
  const tables = useTournament().doc.view(({ swiss }) =>
    swiss.tables(id, groupingOf(props.view), asOf()),
  );
  return (
    <Show when={tables()}>
      {(known) => (
        <article
          class={styles.paper}
          data-view-of={props.view}
          style={{
            '--rows': stage().entrants.length,
            '--columns': known().rounds + known().tieBreaks.length,
          }}
        >
          <SheetHeader detail={joined(t.standings.views[props.view], tablesSubtitle(known()))} />
          <SwissTables stage={stage()} view={props.view} tables={known()} />
        </article>
      )}
    </Show>
  );
}

const pairings = (order: 'board' | 'name'): Sheet => ({
  id: order,
  label: t.pairings.orders[order],
  Body: (props) => <PairingsSheet isByName={order === 'name'} blank={props.blank} />,
  hasResults: order === 'board',
});

const tables = (view: TablesView): Sheet => ({
  id: view,
  label: t.standings.views[view],
  Body: () => <TablesSheet view={view} />,
});

const SHEETS = [
  pairings('board'),
  pairings('name'),
  ...(['all', 'category', 'club', 'cross'] as const).map(tables),
];

export default function SwissPrintView(props: {
  readonly isForTimetable: boolean;
  readonly onBack: () => void;
}): JSX.Element {
  const { overview } = useTournament();
  const stage = useStage('swiss');
  const isOffered = ({ id }: Sheet): boolean =>
    (id !== 'category' && id !== 'club') || overview().participants.some((each) => each[id]);
  function likeliest(): string {
    if (props.isForTimetable) return 'timetable';
    return stage().isOver ? 'all' : 'board';
  }
  return (
    <PrintPreview
      sheets={sheetList(overview(), SHEETS.filter(isOffered))}
      initial={likeliest()}
      onBack={props.onBack}
    />
  );
}
