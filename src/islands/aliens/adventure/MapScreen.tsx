import { Gift, Infinity as Endless, Star, Swords, Users } from 'lucide';
import { createSignal, For, Show, type JSX } from 'solid-js';
import { ENDLESS, REGIONS } from '../../../domain/aliens/adventure/constants';
import { t } from '../../../i18n/aliens/adventure';
import { t as roster } from '../../../i18n/aliens/roster';
import { VILLAIN_WORDS } from '../../../i18n/aliens/villains';
import type { MapView } from '../../../worker/aliens/adventure';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import type { Sound } from '../../ui/sound';
import { Emblem } from '../art/Emblem';
import { VillainFigure } from '../art/VillainFigure';
import { useRoster } from '../context';
import { inheritFocus } from '../focus';
import { GameScreen } from '../GameScreen';
import { TONES } from '../sounds';
import styles from './MapScreen.module.css';
import { RegionTrail } from './RegionTrail';
import { SquadDialog } from './SquadDialog';

interface MapScreenProps {
  readonly sound: Sound;
  readonly onFight: (level: number) => void;
  readonly onLeave: () => void;
}

function captionOf({ chosen, unfinished }: MapView): string {
  if (unfinished !== undefined) return unfinished === chosen.level ? t.resumes : t.abandons;
  if (chosen.level >= ENDLESS) return t.wave(chosen.level - ENDLESS + 1);
  return VILLAIN_WORDS[chosen.villain][1];
}

export function MapScreen(props: MapScreenProps): JSX.Element {
  const { doc } = useRoster();
  const [wanted, setWanted] = createSignal<number>();
  const [isPicking, setIsPicking] = createSignal(false);
  const map = doc.view((service) => service.adventure.map(wanted()));
  const earned = (): number => map()?.stars.reduce((sum, stars) => sum + stars, 0) ?? 0;

  function choose(level: number): void {
    props.sound.play(TONES.pick);
    setWanted(level);
  }

  const totals = (
    <>
      <Show when={map()?.stars.length === ENDLESS}>
        <Button
          class={styles.endless}
          icon={Endless}
          aria-pressed={(map()?.chosen.level ?? 0) >= ENDLESS}
          onClick={() => choose(ENDLESS)}
        >
          <span>
            {t.endless} <small>{t.best(map()?.best ?? 0)}</small>
          </span>
        </Button>
      </Show>
      <p class={styles.total} role="img" aria-label={t.stars(earned(), 3 * ENDLESS)}>
        <Icon of={Star} />
        {earned()}
      </p>
    </>
  );

  return (
    <GameScreen title={roster.adventure} sound={props.sound} onLeave={props.onLeave} extra={totals}>
      <Show when={map()}>
        {(view) => (
          <div class={styles.map}>
            <For each={REGIONS}>
              {(region) => <RegionTrail region={region} map={view()} onChoose={choose} />}
            </For>
            <div class={styles.briefing}>
              <div class={styles.portrait}>
                <VillainFigure of={view().chosen.villain} />
              </div>
              <div class={styles.words} aria-live="polite">
                <h3>{VILLAIN_WORDS[view().chosen.villain][0]}</h3>
                <p>{captionOf(view())}</p>
              </div>
              <Show when={view().prize}>
                {(prize) => (
                  <p class={styles.prize} role="img" aria-label={`${t.prize}: ${prize().name}`}>
                    <Icon of={Gift} />
                    <Emblem of={prize()} />
                  </p>
                )}
              </Show>
              <Button
                class={styles.squad}
                icon={Users}
                aria-label={t.squad}
                title={t.squad}
                onClick={() => setIsPicking(true)}
              >
                <For each={view().squad}>{(alien) => <Emblem of={alien} />}</For>
              </Button>
              <Button
                ref={inheritFocus}
                class={styles.fight}
                variant="primary"
                icon={Swords}
                disabled={view().squad.length === 0}
                onClick={() => props.onFight(view().chosen.level)}
              >
                {t.fight}
              </Button>
            </div>
            <Show when={isPicking()}>
              <SquadDialog map={view()} onClose={() => setIsPicking(false)} />
            </Show>
          </div>
        )}
      </Show>
    </GameScreen>
  );
}
