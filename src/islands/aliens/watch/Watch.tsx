import { createSignal, Show, type JSX } from 'solid-js';
import { t } from '../../../i18n/aliens/roster';
import type { DialView, SelectionView } from '../../../worker/aliens/views';
import { Button } from '../../ui/Button';
import { useRoster } from '../context';
import { AlienCard } from './AlienCard';
import { Console, type Mode } from './Console';
import { createDeletion } from './deletion';
import { Dial, type Glow } from './Dial';
import { createSelection } from './selection';
import styles from './Watch.module.css';

interface WatchProps {
  readonly dial: DialView;
  readonly onTurn: (steps: number) => void;
  readonly onFill: () => void;
}

function glowOf(selection: SelectionView, shown: string): Glow {
  if (selection.mode !== 'idle') return selection.current?.name === shown ? 'transformed' : 'ready';
  const { ending } = selection;
  if (ending?.reason === 'won' && ending.name === shown) return 'won';
  return ending?.reason === 'no-attempts' ? 'spent' : 'ready';
}

export function Watch(props: WatchProps): JSX.Element {
  const { show } = useRoster();
  const selection = createSelection();
  const deleteAlien = createDeletion();
  const [mode, setMode] = createSignal<Mode>('free');

  function press(name: string): void {
    if (selection.view().mode === 'guided') return;
    setMode('free');
    selection.choose(name);
  }

  return (
    <section class={styles.watch} aria-label={t.watch}>
      <Show
        when={props.dial.alien}
        fallback={
          <div class={styles.empty}>
            <p>{t.empty}</p>
            <Button variant="primary" onClick={() => props.onFill()}>
              {t.loadDefaults}
            </Button>
          </div>
        }
      >
        {(alien) => (
          <>
            <div class={styles.display}>
              <Dial
                alien={alien()}
                size={props.dial.size}
                ring={props.dial.ring}
                glow={glowOf(selection.view(), alien().name)}
                onTurn={props.onTurn}
                onJump={(end) => show(end === 'first' ? 0 : props.dial.size - 1)}
                onPress={() => press(alien().name)}
              />
              <AlienCard alien={alien()} size={props.dial.size} onDelete={deleteAlien} />
            </div>
            <Console selection={selection} mode={mode()} onMode={setMode} />
          </>
        )}
      </Show>
    </section>
  );
}
