import { Show, type JSX } from 'solid-js';
import { isPlain, useTournament } from '../context';
import { StandingsPanel } from '../standings/StandingsPanel';
import { Toolbar } from '../Toolbar';
import styles from '../TournamentView.module.css';
import { Scoreboard } from './Scoreboard';

export function RoundRobinView(): JSX.Element {
  const { overview } = useTournament();
  return (
    <div class={styles.panels}>
      <div class={styles.play}>
        <Scoreboard />
        <Show when={isPlain(overview())}>
          <Toolbar />
        </Show>
      </div>
      <StandingsPanel />
    </div>
  );
}
