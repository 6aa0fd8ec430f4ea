import { For, Show, type JSX } from 'solid-js';
import type { DuelRound, DuelSide } from '../../../domain/aliens/adventure/duel';
import { t } from '../../../i18n/aliens/duel';
import type { DuelView, FighterView } from '../../../worker/aliens/duel';
import { AttributeIcon } from '../art/AttributeIcon';
import { Creature } from '../art/Creature';
import { Fighters } from '../art/Fighters';
import { Landscape } from '../art/Landscape';
import styles from './Duel.module.css';

interface DuelRingProps {
  readonly duel: DuelView;
  readonly picked: number | undefined;
  readonly children: JSX.Element;
}

function verdictOf({ winner, fighters }: DuelRound): string {
  return winner === undefined ? t.tie : t.scores(fighters[winner].name);
}

/** The score, and the round that is being called or else the last one. */
export function DuelRing(props: DuelRingProps): JSX.Element {
  const round = (): DuelRound | undefined =>
    props.duel.call || props.picked !== undefined ? undefined : props.duel.rounds.at(-1);
  const shown = (): DuelView['call'] | DuelRound => props.duel.call ?? round();

  function fighterOf(side: DuelSide): FighterView | undefined {
    const { cards, call } = props.duel;
    const order = (round()?.fighters[side] ?? call?.fighter ?? cards[props.picked ?? -1]?.fighter)
      ?.order;
    return cards.find((card) => card.owner === side && card.fighter.order === order)?.fighter;
  }

  const figure = (side: DuelSide): JSX.Element => (
    <Show when={fighterOf(side)}>{(fighter) => <Creature of={fighter()} />}</Show>
  );

  function loser(): 'left' | 'right' | undefined {
    const winner = round()?.winner;
    return winner === undefined ? undefined : winner === 0 ? 'right' : 'left';
  }

  return (
    <div class={styles.ring}>
      <Landscape of="fortress" />
      <div class={styles.score}>
        <For each={[0, 1] as const}>
          {(side) => <b data-side={side}>{t.score(t.players[side], props.duel.points[side])}</b>}
        </For>
      </div>
      <Show when={shown()}>
        {(clash) => (
          <p class={styles.clash} aria-live="polite">
            <span>
              {fighterOf(0)?.[clash().attribute] ?? '?'} <AttributeIcon of={clash().attribute} />{' '}
              {fighterOf(1)?.[clash().attribute] ?? '?'}
            </span>
            <Show when={round()}>{(last) => <small>{verdictOf(last())}</small>}</Show>
          </p>
        )}
      </Show>
      <Fighters
        left={figure(0)}
        right={figure(1)}
        action={round() && (props.duel.phase === 'over' ? 'end' : 'blow')}
        loser={loser()}
      />
      {props.children}
    </div>
  );
}
