import { Lock, Star } from 'lucide';
import { For, Show, type JSX } from 'solid-js';
import {
  BATTLES_PER_REGION,
  REGIONS,
  VILLAINS,
  type Region,
} from '../../../domain/aliens/adventure/constants';
import { t } from '../../../i18n/aliens/adventure';
import { VILLAIN_WORDS } from '../../../i18n/aliens/villains';
import type { MapView } from '../../../worker/aliens/adventure';
import { Icon } from '../../ui/Icon';
import { Landscape } from '../art/Landscape';
import { VillainFigure } from '../art/VillainFigure';
import styles from './RegionTrail.module.css';

/** Passes under the five stops, which stand at its crests and dips. */
const TRAIL = 'M0 76Q5 88 10 88C20 88 20 74 30 74S40 88 50 88 60 74 70 74 80 88 90 88q5 0 10-12';

interface RegionTrailProps {
  readonly region: Region;
  readonly map: MapView;
  readonly onChoose: (level: number) => void;
}

/** One region of the map, with its villains along a trail. */
export function RegionTrail(props: RegionTrailProps): JSX.Element {
  const first = (): number => REGIONS.indexOf(props.region) * BATTLES_PER_REGION;
  return (
    <section class={styles.region} aria-label={t.regions[props.region]}>
      <Landscape of={props.region} />
      <svg class={styles.trail} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={TRAIL} />
        <path d={TRAIL} />
      </svg>
      <p class={styles.sign}>
        <b>{t.regions[props.region]}</b> <span>{t.twists[props.region]}</span>
      </p>
      <For each={VILLAINS.slice(first(), first() + BATTLES_PER_REGION)}>
        {(villain, index) => {
          const level = (): number => first() + index();
          const stars = (): number => props.map.stars[level()] ?? 0;
          const isLocked = (): boolean => level() > props.map.stars.length;
          return (
            <button
              type="button"
              class={styles.stop}
              disabled={isLocked()}
              aria-pressed={level() === props.map.chosen.level}
              aria-label={
                isLocked()
                  ? t.locked(level() + 1)
                  : t.stop(level() + 1, VILLAIN_WORDS[villain][0], stars())
              }
              onClick={() => props.onChoose(level())}
            >
              <span class={styles.figure}>
                <VillainFigure
                  of={villain}
                  mood={stars() > 0 && level() !== props.map.chosen.level ? 'hurt' : 'sly'}
                />
              </span>
              <span class={styles.plate}>
                <Show when={!isLocked()} fallback={<Icon of={Lock} />}>
                  <For each={[1, 2, 3]}>
                    {(place) => <Icon of={Star} class={place <= stars() ? styles.earned : ''} />}
                  </For>
                </Show>
              </span>
            </button>
          );
        }}
      </For>
    </section>
  );
}
