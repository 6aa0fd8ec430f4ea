import { createSignal, lazy, Match, Show, Switch, type JSX } from 'solid-js';
import { CLASSIC_MAX } from '../../../domain/tournaments/constants';
import { t } from '../../../i18n/tournaments/board';
import { Segmented } from '../../ui/Segmented';
import { Select, type Option } from '../../ui/Select';
import { optionsOf } from '../choices';
import { useStageInView, useStage } from '../context';
import { groupName } from '../phrases';
import styles from './StandingsPanel.module.css';
import { TableView } from './TableView';

const CrossTable = lazy(() => import('./CrossTable'));
const PositionsChart = lazy(() => import('./PositionsChart'));
const RaceView = lazy(() => import('./RaceView'));

type PanelView = 'table' | 'cross' | 'chart' | 'race';

export function StandingsPanel(): JSX.Element {
  const stage = useStage('round-robin');
  const { group, setGroup } = useStageInView();
  const [view, setView] = createSignal<PanelView>('table');
  const { table, cross, chart, race, needs } = t.views;
  const views = (): Option<PanelView>[] =>
    optionsOf({ table, cross, chart, race: stage().leadsOn ? needs : race });
  const groups = (): Option<number | undefined>[] => [
    ...(view() === 'table' ? [{ value: undefined, label: t.views.allGroups }] : []),
    ...Array.from({ length: stage().groups }, (_, value) => ({ value, label: groupName(value) })),
  ];
  const groupChoice = (): JSX.Element => (
    <Show when={stage().groups > 1}>
      <Select
        label={t.views.group}
        options={groups()}
        value={view() === 'table' ? group() : (group() ?? 0)}
        onChange={setGroup}
      />
    </Show>
  );

  return (
    <div
      class={styles.panel}
      data-long={stage().entrants.length > CLASSIC_MAX}
      style={{ '--participants': stage().entrants.length }}
    >
      <Segmented
        class={styles.views}
        label={t.views.label}
        options={views()}
        value={view()}
        onChange={setView}
      />
      <Switch>
        <Match when={view() === 'table'}>
          <TableView>{groupChoice()}</TableView>
        </Match>
        <Match when={view() === 'cross'}>
          <CrossTable>{groupChoice()}</CrossTable>
        </Match>
        <Match when={view() === 'chart'}>
          <PositionsChart>{groupChoice()}</PositionsChart>
        </Match>
        <Match when={view() === 'race'}>
          <RaceView>{groupChoice()}</RaceView>
        </Match>
      </Switch>
    </div>
  );
}
