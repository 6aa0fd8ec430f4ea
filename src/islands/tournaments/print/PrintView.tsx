import { ArrowLeft, Printer } from 'lucide';
import { createMemo, createSignal, For, Match, onMount, Show, Switch, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments';
import { analysis } from '../../../i18n/tournaments/analysis';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/Segmented';
import { useTournament } from '../context';
import { PageSelect } from '../PageSelect';
import { StandingsTable } from '../standings/StandingsTable';
import { subtitle } from '../standings/table-layout';
import styles from './PrintView.module.css';
import { RoundSheet } from './RoundSheet';

const words = analysis.print;

/** A longer schedule is printed in parts, so that the preview stays quick. */
const MOST_MATCHES = 1_000;

type Sheet = 'schedule' | 'round' | 'table';

interface PrintViewProps {
  readonly round: number;
  readonly asOf: number | undefined;
  readonly onBack: () => void;
}

function Rounds(props: {
  readonly first: number;
  readonly count: number;
  readonly blank: boolean;
}): JSX.Element {
  const rounds = useTournament().doc.view((service) => service.rounds(props.first, props.count));
  return (
    <div class={styles.rounds}>
      <For each={rounds()}>{(round) => <RoundSheet round={round} blank={props.blank} />}</For>
    </div>
  );
}

function Table(props: Pick<PrintViewProps, 'asOf'>): JSX.Element {
  const rows = useTournament().doc.view((service) => service.standings(props.asOf));
  return <StandingsTable rows={rows() ?? []} asOf={props.asOf} />;
}

/** Shows a sheet as it will be printed. The controls above it are left off the paper. */
export default function PrintView(props: PrintViewProps): JSX.Element {
  const { doc, overview } = useTournament();
  const [sheet, setSheet] = createSignal<Sheet>('schedule');
  const [first, setFirst] = createSignal(0);
  const [blank, setBlank] = createSignal(false);
  const roundsAtATime = createMemo(() =>
    Math.floor(MOST_MATCHES / Math.floor(overview().participants.length / 2)),
  );
  const sheets = (): { value: Sheet; label: string }[] => [
    { value: 'schedule', label: words.schedule },
    { value: 'round', label: t.round.numbered(props.round) },
    { value: 'table', label: t.views.table },
  ];

  return (
    <div class={styles.view}>
      <div class={styles.controls}>
        <Button
          ref={(button) => onMount(() => button.focus())}
          icon={ArrowLeft}
          onClick={() => props.onBack()}
        >
          {words.back}
        </Button>
        <Segmented label={words.sheet} options={sheets()} value={sheet()} onChange={setSheet} />
        <Show when={sheet() === 'schedule'}>
          <PageSelect
            label={words.rounds}
            total={overview().roundCount}
            size={roundsAtATime()}
            start={first()}
            onChange={setFirst}
          />
        </Show>
        <Show when={sheet() !== 'table' && overview().started}>
          <label class="check">
            <input
              type="checkbox"
              checked={blank()}
              onChange={(event) => setBlank(event.currentTarget.checked)}
            />
            {words.blank}
          </label>
        </Show>
        <Button variant="primary" icon={Printer} onClick={() => print()}>
          {t.actions.print}
        </Button>
      </div>
      <article
        class={styles.sheet}
        data-sheet={sheet()}
        style={{ '--participants': overview().participants.length }}
      >
        <header>
          <h2>{doc.status().title}</h2>
          <p>
            {
              { schedule: words.schedule, round: '', table: subtitle(overview(), props.asOf) }[
                sheet()
              ]
            }
          </p>
        </header>
        <Switch>
          <Match when={sheet() === 'schedule'}>
            <Rounds first={first()} count={roundsAtATime()} blank={blank()} />
          </Match>
          <Match when={sheet() === 'round'}>
            <Rounds first={props.round} count={1} blank={blank()} />
          </Match>
          <Match when={sheet() === 'table'}>
            <Table asOf={props.asOf} />
          </Match>
        </Switch>
      </article>
    </div>
  );
}
