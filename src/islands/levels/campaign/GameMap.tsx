import { Lock } from 'lucide';
import { Index, onMount, Show, type JSX } from 'solid-js';
import type { LevelSettings } from '../../../domain/levels/constants';
import { t } from '../../../i18n/levels/game-play';
import type { MapStop } from '../../../worker/levels/campaign/playing';
import { Icon } from '../../ui/Icon';
import { KindIcon, PixelArt } from '../KindIcon';
import { clock } from '../play/clock';
import styles from './GameMap.module.css';

const ISLAND = `
  ..KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK..
  .KHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHK.
  KHHGHHGGGHGGHHHGGGHGGHHGGGHHGGHGHHGK
  KGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGK
  KgGGGggGGGGGGggGGGGGggGGGGGGggGGGGgK
  KdgggddggGGggddggGggddggGGggddggggdK
  .KdddDDddgggdDDddgddDDddgggdDDddddK.
  .KDDDDDDDdddDDDDDdDDDDDDdddDDDDDddK.
  ..KDEEDDDDDDDDDDDDDDEEEDDDDDDDDddK..
  ...KddDDDDDDEDDDDDDDEEdDDDDDDDddK...
  ....KKDDDDDDDDDDDDDDDddDDDDdddKK....
  ......KKdDDDDDDEEDDDDDDDDdddKK......
  ........KKddDDDddDDDDDddddKK........
  ..........KKKddDDDDddddKKK..........
  .............KKKddddKKK.............
  ................KKKK................`;

/** The three letters of each look's turf, from light to dark. */
const TURF: Record<LevelSettings['look'], string> = { meadow: 'HGg', cave: 'USs', night: 'LPp' };

function islandOf(look: LevelSettings['look']): string {
  return ISLAND.replace(/[HGg]/g, (letter) => TURF[look].charAt(TURF.meadow.indexOf(letter)));
}

interface GameMapProps {
  readonly stops: readonly MapStop[];
  readonly onPlay: (stop: MapStop) => void;
}

/** An island for each level. The hero stands on the first that is still to be won. */
export function GameMap(props: GameMapProps): JSX.Element {
  const due = (): number => props.stops.findIndex(({ best }) => !best);
  const stateOf = ({ best, isOpen }: MapStop): string => {
    if (best) return t.won(best.coins, clock(best.steps, 1));
    return isOpen ? t.toPlay : t.locked;
  };

  return (
    <ol class={styles.map} aria-label={t.levels}>
      <Index each={props.stops}>
        {(stop, index) => (
          <li>
            <button
              ref={(button) => onMount(() => index === Math.max(0, due()) && button.focus())}
              type="button"
              disabled={!stop().isOpen}
              aria-current={index === due() ? 'step' : undefined}
              onClick={() => props.onPlay(stop())}
            >
              <span class={styles.figure}>
                <Show when={stop().isOpen} fallback={<Icon of={Lock} />}>
                  <KindIcon kind={stop().best ? 'castle' : 'hero'} size={64} />
                </Show>
              </span>
              <PixelArt drawing={islandOf(stop().look)} scale={4} />
              <b>{index + 1}</b>{' '}
              <span class={styles.plate}>
                <strong>{stop().title || t.level(index + 1)}</strong>
                <Show when={stop().best}>
                  {(best) => (
                    <small aria-hidden="true">
                      <KindIcon kind="coin" size={16} /> {best().coins} · {clock(best().steps, 1)}
                    </small>
                  )}
                </Show>
              </span>{' '}
              <span class="visually-hidden">{stateOf(stop())}</span>
            </button>
          </li>
        )}
      </Index>
    </ol>
  );
}
