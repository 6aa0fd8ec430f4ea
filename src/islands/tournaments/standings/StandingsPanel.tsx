import { createSignal, lazy, Match, Switch, type JSX } from 'solid-js';
import { CLASSIC_MAX } from '../../../domain/tournaments/constants';
import { t } from '../../../i18n/tournaments';
import { Segmented } from '../../ui/Segmented';
import { useTournament } from '../context';
import styles from './StandingsPanel.module.css';
import { TableView, type TableViewProps } from './TableView';

const CrossTable = lazy(() => import('./CrossTable'));
const PositionsChart = lazy(() => import('./PositionsChart'));
const TitleRace = lazy(() => import('./TitleRace'));

const VIEWS = (['table', 'cross', 'chart', 'race'] as const).map((value) => ({
  value,
  label: t.views[value],
}));

export function StandingsPanel(props: TableViewProps): JSX.Element {
  const { overview } = useTournament();
  const count = (): number => overview().participants.length;
  const [view, setView] = createSignal<(typeof VIEWS)[number]['value']>('table');
  return (
    <div
      class={styles.panel}
      data-long={count() > CLASSIC_MAX}
      style={{ '--participants': count() }}
    >
      <Segmented
        class={styles.views}
        label={t.views.label}
        options={VIEWS}
        value={view()}
        onChange={setView}
      />
      <Switch>
        <Match when={view() === 'table'}>
          <TableView asOf={props.asOf} onAsOf={props.onAsOf} />
        </Match>
        <Match when={view() === 'cross'}>
          <CrossTable />
        </Match>
        <Match when={view() === 'chart'}>
          <PositionsChart />
        </Match>
        <Match when={view() === 'race'}>
          <TitleRace />
        </Match>
      </Switch>
    </div>
  );
}
