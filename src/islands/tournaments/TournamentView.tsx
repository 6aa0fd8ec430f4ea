import { createMemo, createSignal, lazy, Show, untrack, type Accessor, type JSX } from 'solid-js';
import type { Overview } from '../../worker/tournaments/views';
import { sendTo, TournamentContext, useTournament, type TournamentDoc } from './context';
import { useTournamentMenu } from './menu';
import { Scoreboard } from './round/Scoreboard';
import { StandingsPanel } from './standings/StandingsPanel';
import { Toolbar } from './Toolbar';
import styles from './TournamentView.module.css';

const PrintView = lazy(() => import('./print/PrintView'));

/** A chosen round that stays within the schedule, which an edit or an undo can shorten. */
function createRoundChoice<Round extends number | undefined>(
  overview: Accessor<Overview>,
  initial: Round,
): [Accessor<Round | number>, (round: Round) => void] {
  const [chosen, choose] = createSignal(initial);
  const round = createMemo(() => {
    const value = chosen();
    return value === undefined ? value : Math.min(value, overview().roundCount - 1);
  });
  return [round, (value) => void choose(() => value)];
}

function Panels(): JSX.Element {
  const { overview } = useTournament();
  const [round, setRound] = createRoundChoice<number>(overview, untrack(overview).currentRound);
  const [asOf, setAsOf] = createRoundChoice<number | undefined>(overview, undefined);
  const [isPrinting, setIsPrinting] = createSignal(false);
  let printButton: HTMLButtonElement | undefined;
  useTournamentMenu(asOf);

  function leavePrinting(): void {
    setIsPrinting(false);
    printButton?.focus();
  }

  return (
    <Show
      when={!isPrinting()}
      fallback={<PrintView round={round()} asOf={asOf()} onBack={leavePrinting} />}
    >
      <div class={styles.panels}>
        <div class={styles.play}>
          <Scoreboard round={round()} onRound={setRound} />
          <Toolbar
            printRef={(button) => (printButton = button)}
            onPrint={() => setIsPrinting(true)}
          />
        </div>
        <StandingsPanel asOf={asOf()} onAsOf={setAsOf} />
      </div>
    </Show>
  );
}

export function TournamentView(props: { readonly doc: TournamentDoc }): JSX.Element {
  const doc = untrack(() => props.doc);
  const loaded = doc.view((service) => service.overview());
  return (
    <Show when={loaded()}>
      {(overview) => (
        <TournamentContext.Provider
          value={{ doc, overview, send: (command) => sendTo(doc, command) }}
        >
          <Panels />
        </TournamentContext.Provider>
      )}
    </Show>
  );
}
