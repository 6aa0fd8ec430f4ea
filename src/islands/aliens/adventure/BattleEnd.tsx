import { Heart, Hourglass, Lightbulb, RotateCcw, Star, Swords, Trophy } from 'lucide';
import { For, Show, type JSX } from 'solid-js';
import { ENDLESS } from '../../../domain/aliens/adventure/constants';
import type { AlienFace } from '../../../domain/aliens/alien';
import { t } from '../../../i18n/aliens/adventure';
import type { BattleView } from '../../../worker/aliens/adventure';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Creature } from '../art/Creature';
import { VillainFigure } from '../art/VillainFigure';
import { inheritFocus } from '../focus';
import styles from './BattleEnd.module.css';
import { ThreatSign } from './threats';

const STARS = [
  ['won', Trophy],
  ['unhurt', Heart],
  ['quick', Hourglass],
] as const;

interface BattleEndProps {
  readonly battle: BattleView;
  readonly prize: AlienFace | undefined;
  readonly onNext: () => void;
  readonly onRetry: () => void;
}

export function BattleEnd(props: BattleEndProps): JSX.Element {
  const isWon = (): boolean => props.battle.result === 'won';
  const isEndless = (): boolean => props.battle.level >= ENDLESS;
  const isPerfect = (): boolean => Object.values(props.battle.stars).every(Boolean);

  return (
    <div class={styles.end} data-won={isWon()}>
      <div role="status">
        <h3>{isWon() ? t.won : t.lost}</h3>
      </div>
      <Show when={isEndless()}>
        <p>{t.beaten(props.battle.level - ENDLESS + Number(isWon()))}</p>
      </Show>
      <Show when={isWon() && !isEndless()}>
        <ul class={styles.stars}>
          <For each={STARS}>
            {([goal, icon], index) => (
              <li data-earned={props.battle.stars[goal]} style={{ '--place': index() }}>
                <Icon of={Star} class={styles.star} />
                <span>
                  <Icon of={icon} /> {t.starFor[goal]}
                </span>
                <Show when={!props.battle.stars[goal]}>
                  <span class="visually-hidden">{t.missed}</span>
                </Show>
              </li>
            )}
          </For>
        </ul>
      </Show>
      <Show when={isWon() && props.battle.level === ENDLESS - 1}>
        <p>{t.saved}</p>
      </Show>
      <Show when={props.prize}>
        {(prize) => (
          <div class={`${styles.note} ${styles.prize}`}>
            <Creature of={prize()} />
            <p>{t.unlocked(prize().name)}</p>
          </div>
        )}
      </Show>
      <Show when={props.battle.hint}>
        {(hint) => (
          <div class={styles.note}>
            <Creature of={hint().alien} />
            <p>
              <Icon of={Lightbulb} /> {t.hints[hint().kind](hint().alien.name)}{' '}
              <ThreatSign of={hint().threat} />
            </p>
          </div>
        )}
      </Show>
      <div class={styles.buttons}>
        <Show when={isWon()}>
          <Button ref={inheritFocus} variant="primary" icon={Swords} onClick={() => props.onNext()}>
            {t.fight}
            <span class={styles.next}>
              <VillainFigure of={props.battle.next.villain} />
            </span>
          </Button>
        </Show>
        <Show when={!isWon() || !(isPerfect() || isEndless())}>
          <Button
            ref={inheritFocus}
            variant={isWon() ? undefined : 'primary'}
            icon={RotateCcw}
            onClick={() => props.onRetry()}
          >
            {t.tryAgain}
          </Button>
        </Show>
      </div>
    </div>
  );
}
