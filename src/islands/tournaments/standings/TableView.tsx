import { Scale, Trophy } from 'lucide';
import { createSignal, lazy, Show, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { useTournament } from '../context';
import { RoundOptions } from '../RoundOptions';
import { Scroller } from './Scroller';
import { ShareTable } from './ShareTable';
import styles from './StandingsPanel.module.css';
import { StandingsTable } from './StandingsTable';

const TiesDialog = lazy(() => import('./TiesDialog'));

export interface TableViewProps {
  /** The last round that the table takes in; undefined for every result. */
  readonly asOf: number | undefined;
  readonly onAsOf: (round: number | undefined) => void;
}

export function TableView(props: TableViewProps): JSX.Element {
  const { doc, overview } = useTournament();
  const standings = doc.heavyView((service) => service.standings(props.asOf));
  const [explains, setExplains] = createSignal(false);

  function champions(): string[] {
    const { open, started } = overview();
    if (open > 0 || !started || props.asOf !== undefined) return [];
    return (standings() ?? []).filter(({ rank }) => rank === 1).map(({ name }) => name);
  }

  return (
    <Show when={standings()}>
      {(rows) => (
        <>
          <div class={styles.controls}>
            <select
              aria-label={t.table.asOf}
              onChange={({ currentTarget: { value } }) =>
                props.onAsOf(value ? Number(value) : undefined)
              }
            >
              <option value="">{t.table.latest}</option>
              <RoundOptions selected={props.asOf} text={t.table.after} />
            </select>
            <Show when={overview().rules === 'league' && overview().started}>
              <Button variant="quiet" icon={Scale} onClick={() => setExplains(true)}>
                <span>{t.table.explain}</span>
              </Button>
            </Show>
            <ShareTable rows={rows()} asOf={props.asOf} />
          </div>
          <Scroller label={t.views.table}>
            <Show when={champions().length > 0}>
              <p class={styles.champion}>
                <Icon of={Trophy} />
                {t.round.champions(champions())}
              </p>
            </Show>
            <StandingsTable rows={rows()} asOf={props.asOf} />
          </Scroller>
          <Show when={explains()}>
            <TiesDialog asOf={props.asOf} onClose={() => setExplains(false)} />
          </Show>
        </>
      )}
    </Show>
  );
}
