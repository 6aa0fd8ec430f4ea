import { createMemo, createSignal, For, Show, type JSX } from 'solid-js';
import { OUTCOMES } from '../../../domain/tournaments/constants';
import type { Prospect } from '../../../domain/tournaments/race/prospect';
import { t } from '../../../i18n/tournaments/board';
import { analysis } from '../../../i18n/tournaments/analysis';
import type { RaceStanding } from '../../../worker/tournaments/views/tables';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { runnerName } from './Runners';
import styles from './TitleRace.module.css';

const words = analysis.race;
const MATCHES_AT_A_TIME = 400;

export type ProspectWithScenario = Extract<Prospect, { readonly scenario: unknown }>;

interface ScenarioDialogProps {
  readonly view: RaceStanding;
  readonly runner: number;
  readonly prospect: ProspectWithScenario;
  readonly onClose: () => void;
}

interface Step {
  readonly text: string;
  readonly isOwn: boolean;
}

export function ScenarioDialog(props: ScenarioDialogProps): JSX.Element {
  const [limit, setLimit] = createSignal(MATCHES_AT_A_TIME);
  const name = (runner: number): string => runnerName(props.view, runner);
  const hidden = (): number => props.view.race.remaining.length - limit();

  const rounds = createMemo(() => {
    const steps = new Map<number, Step[]>();
    for (const [index, { round, home, away }] of props.view.race.remaining
      .slice(0, limit())
      .entries()) {
      const text = {
        home: words.beats(name(home), name(away)),
        draw: words.draws(name(home), name(away)),
        away: words.beats(name(away), name(home)),
      }[OUTCOMES[props.prospect.scenario[index] ?? 1] ?? 'draw'];
      steps.set(round, [
        ...(steps.get(round) ?? []),
        { text, isOwn: [home, away].includes(props.runner) },
      ]);
    }
    return [...steps];
  });

  function ending(): string {
    if (props.prospect.status === 'alive') return words.alone;
    return props.prospect.atBest ? words.atBest : words.level;
  }

  return (
    <Dialog title={words.scenario(name(props.runner))} forReading onClose={props.onClose}>
      <p>{ending()}</p>
      <For each={rounds()}>
        {([round, steps]) => (
          <section class={styles.steps}>
            <h3>{t.round.numbered(round)}</h3>
            <ul>
              <For each={steps}>{({ text, isOwn }) => <li data-own={isOwn}>{text}</li>}</For>
            </ul>
          </section>
        )}
      </For>
      <Show when={hidden() > 0}>
        <Button onClick={() => setLimit(limit() + MATCHES_AT_A_TIME)}>
          {words.more(hidden())}
        </Button>
      </Show>
    </Dialog>
  );
}
