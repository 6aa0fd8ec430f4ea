import { ArrowLeft } from 'lucide';
import { createSignal, Show, type JSX } from 'solid-js';
import { t } from '../../../i18n/levels/game-play';
import type { LevelPlay, SharedLevel } from '../../../worker/levels/shared/service';
import type { Remote } from '../../engine/remote';
import { Cover } from '../cover/Cover';
import styles from '../cover/Cover.module.css';
import { Title } from '../cover/Title';
import type { AskPlay } from '../play/game-link';
import { Play } from '../play/Play';
import { PlayerRow } from '../play/PlayerRow';

interface LevelCoverProps {
  readonly level: SharedLevel;
  readonly ask: <Value>(task: (level: Remote<LevelPlay>) => Promise<Value>) => Promise<Value>;
  readonly actions: JSX.Element;
}

/** A shared level: its title, and timed tries at it. */
export function LevelCover(props: LevelCoverProps): JSX.Element {
  const [isPlaying, setIsPlaying] = createSignal(false);
  const askPlay: AskPlay = (task) => props.ask((level) => task(level.play));

  return (
    <div class={styles.whole} data-full-screen>
      <Show
        when={isPlaying()}
        fallback={
          <Cover
            ask={(task) => props.ask((level) => task(level.cover))}
            screen="title"
            look={props.level.look}
            actions={props.actions}
          >
            <Title title={props.level.title} action={t.play} onPlay={() => setIsPlaying(true)}>
              <div class={styles.panel}>
                <PlayerRow ask={askPlay} />
              </div>
            </Title>
          </Cover>
        }
      >
        <Play
          ask={askPlay}
          mode={props.level.hasGhosts ? 'race' : 'timed'}
          exit={{ label: t.back, icon: ArrowLeft }}
          onExit={() => setIsPlaying(false)}
        />
      </Show>
    </div>
  );
}
