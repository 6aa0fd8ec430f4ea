import { Show, untrack, type JSX } from 'solid-js';
import type { Deadlock } from '../../../domain/tournaments/stages/swiss/pairing/pair-round';
import { colourWords, why } from '../../../i18n/tournaments/swiss/why';
import type { SwissStatus } from '../../../worker/tournaments/swiss/views';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useStageInView, useStage, useTournament, type TournamentCommand } from '../context';

const words = why.deadlock;

interface DeadlockDialogProps {
  readonly deadlock: Deadlock;
  readonly status: SwissStatus;
  readonly onClose: () => void;
}

export default function DeadlockDialog(props: DeadlockDialogProps): JSX.Element {
  const { send } = useTournament();
  const { setRound } = useStageInView();
  const { id, showsColours } = untrack(useStage('swiss'));
  const {
    deadlock,
    status: { paired, players },
  } = untrack(() => ({ ...props }));

  function cause(): string {
    if (deadlock.code !== 'left-over') return words[deadlock.code];
    const names = (starts: readonly number[]): string[] =>
      starts.flatMap((start) => players[start]?.name ?? []);
    const [alone = '', ...more] = names(deadlock.players);
    if (more.length + deadlock.others.length === 0) return words.alone(alone);
    return words.leftOver(names(deadlock.players), names(deadlock.others));
  }

  async function choose(command: TournamentCommand): Promise<void> {
    if (!(await send(command))) return;
    setRound(paired);
    props.onClose();
  }

  return (
    <Dialog title={words.title(paired)} onClose={props.onClose}>
      <p>{cause()}</p>
      <Show when={deadlock.code === 'left-over'}>
        <p class="muted">{words.rules(colourWords(showsColours).noun)}</p>
      </Show>
      <div class="row">
        <Show when={deadlock.code !== 'too-few-present'}>
          <Button onClick={() => void choose(({ swiss }) => swiss.pairByHand(id))}>
            {words.byHand}
          </Button>
        </Show>
        <Show when={paired > 0}>
          <Button
            onClick={() =>
              void choose(({ swiss }) => swiss.configure(id, { rounds: paired }, true))
            }
          >
            {words.end(paired)}
          </Button>
        </Show>
      </div>
    </Dialog>
  );
}
