import { Hourglass, Map as MapIcon } from 'lucide';
import { createSignal, onCleanup, Show, type JSX } from 'solid-js';
import { ENDLESS } from '../../../domain/aliens/adventure/constants';
import { t } from '../../../i18n/aliens/adventure';
import type { BattleView } from '../../../worker/aliens/adventure';
import { Icon } from '../../ui/Icon';
import type { Sound } from '../../ui/sound';
import { useFrame } from '../../workspace/tool';
import { useRoster } from '../context';
import { GameScreen } from '../GameScreen';
import { TONES } from '../sounds';
import { Arena } from './Arena';
import { BattleEnd } from './BattleEnd';
import styles from './BattleScreen.module.css';
import { Controls } from './Controls';
import { createTurns } from './turns';

interface BattleScreenProps {
  readonly sound: Sound;
  readonly onFight: (level: number) => void;
  readonly onMap: () => void;
}

function titleOf({ level, region }: BattleView): string {
  return level < ENDLESS ? `${level + 1} · ${t.regions[region]}` : t.wave(level - ENDLESS + 1);
}

export function BattleScreen(props: BattleScreenProps): JSX.Element {
  const { doc } = useRoster();
  onCleanup(useFrame().lockHistory());
  const turns = createTurns(
    (tone) => props.sound.play(tone),
    () => props.onMap(),
  );
  const [picked, setPicked] = createSignal(0);

  /** Who stands in the arena: the alien that is striking, or the one that "Go!" would send. */
  function placeIn({ squad, result }: BattleView): number {
    const acting = turns.strike() ?? (result && turns.last());
    if (acting) return acting.place;
    return squad[picked()]?.wait === 0 ? picked() : squad.findIndex(({ wait }) => wait === 0);
  }

  function pick(place: number): void {
    props.sound.play(TONES.pick);
    setPicked(place);
  }

  function retry({ level }: BattleView): void {
    if (level >= ENDLESS) props.onFight(ENDLESS);
    else void doc.edit((service) => service.adventure.retry());
  }

  return (
    <Show when={turns.battle()}>
      {(battle) => (
        <GameScreen
          title={titleOf(battle())}
          back={{ label: t.map, icon: MapIcon }}
          sound={props.sound}
          onLeave={props.onMap}
          extra={
            <Show when={battle().level < ENDLESS && !battle().result}>
              <p class={styles.turn} data-late={battle().turn >= battle().par}>
                <Icon of={Hourglass} />
                {t.turn(battle().turn + 1, battle().par)}
              </p>
            </Show>
          }
        >
          <div class={styles.battle}>
            <Show when={battle().squad[placeIn(battle())]}>
              {(hero) => <Arena battle={battle()} hero={hero()} strike={turns.strike()} />}
            </Show>
            <Show
              when={battle().result}
              fallback={
                <Controls
                  battle={battle()}
                  place={placeIn(battle())}
                  isBusy={turns.isBusy()}
                  onPick={pick}
                  onPlay={turns.play}
                />
              }
            >
              <BattleEnd
                battle={battle()}
                prize={turns.last()?.prize}
                onNext={() => props.onFight(battle().next.level)}
                onRetry={() => retry(battle())}
              />
            </Show>
          </div>
        </GameScreen>
      )}
    </Show>
  );
}
