import { Printer, Swords, Users } from 'lucide';
import type { JSX } from 'solid-js';
import { t } from '../../i18n/aliens/roster';
import { Button } from '../ui/Button';
import styles from './RosterView.module.css';

/** A screen that takes the place of the watch and the roster. */
export type RosterScreen = 'adventure' | 'duel' | 'cards';

interface GameBarProps {
  readonly size: number;
  readonly onOpen: (screen: RosterScreen) => void;
}

export function GameBar(props: GameBarProps): JSX.Element {
  return (
    <div class={styles.games}>
      <Button
        class={styles.adventure}
        icon={Swords}
        disabled={props.size < 1}
        onClick={() => props.onOpen('adventure')}
      >
        {t.adventure}
      </Button>
      <Button icon={Users} disabled={props.size < 2} onClick={() => props.onOpen('duel')}>
        {t.duel}
      </Button>
      <Button icon={Printer} disabled={props.size < 1} onClick={() => props.onOpen('cards')}>
        {t.cards}
      </Button>
    </div>
  );
}
