import { RotateCcw } from 'lucide';
import {
  createEffect,
  createMemo,
  createSignal,
  For,
  Index,
  on,
  onCleanup,
  Show,
  type JSX,
} from 'solid-js';
import type { DuelSide } from '../../../domain/aliens/adventure/duel';
import { ATTRIBUTES, type Attribute } from '../../../domain/aliens/constants';
import { t } from '../../../i18n/aliens/duel';
import { t as roster } from '../../../i18n/aliens/roster';
import type { DuelView } from '../../../worker/aliens/duel';
import { Button } from '../../ui/Button';
import { createSound } from '../../ui/sound';
import { useFrame } from '../../workspace/tool';
import { AlienTile } from '../art/AlienTile';
import { AttributeIcon } from '../art/AttributeIcon';
import { useRoster } from '../context';
import { GameScreen } from '../GameScreen';
import { TONES } from '../sounds';
import styles from './Duel.module.css';
import { DuelRing } from './DuelRing';

function promptOf({ phase, side, points }: DuelView): string {
  if (phase !== 'over') return t.prompts[phase](t.players[side]);
  return points[0] === points[1] ? t.drawn : t.wins(t.players[points[0] > points[1] ? 0 : 1]);
}

export default function Duel(props: { readonly onLeave: () => void }): JSX.Element {
  const { doc } = useRoster();
  onCleanup(useFrame().lockHistory());
  const sound = createSound();
  // Resume before asking for the view, or a finished duel would show for a moment.
  void doc.ask((service) => service.duel.resume());
  const duel = doc.view((service) => service.duel.view());
  /** The alien that was picked for this round, while its attribute is still to be chosen. */
  const [picked, setPicked] = createSignal<number>();
  const played = createMemo(() => duel()?.rounds.length);

  function start(): void {
    setPicked(undefined);
    void doc.edit((service) => service.duel.start());
  }

  function play(card: number, attribute?: Attribute): void {
    setPicked(undefined);
    void doc.edit((service) => service.duel.play(card, attribute));
  }

  function canPress({ phase, side, cards }: DuelView, card: number): boolean {
    const owner = phase === 'draft' ? undefined : side;
    return phase !== 'over' && cards[card]?.owner === owner && !cards[card]?.isSpent;
  }

  function press(view: DuelView, card: number): void {
    if (!canPress(view, card)) return;
    sound.play(TONES.transform);
    if (view.phase === 'call') setPicked(card);
    else play(card);
  }

  function call(attribute: Attribute): void {
    const card = picked();
    if (card !== undefined) play(card, attribute);
  }

  createEffect(
    on(played, (rounds, before) => {
      if (before !== undefined && rounds)
        sound.play(duel()?.phase === 'over' ? TONES.won : TONES.hit);
    }),
  );

  /** The cards of one team, or during the draft all of them. */
  function Tiles(own: { readonly view: DuelView; readonly side?: DuelSide }): JSX.Element {
    const isShown = (owner: DuelSide | undefined): boolean =>
      own.side === undefined || owner === own.side;
    return (
      <div
        class={own.side === undefined ? styles.pool : styles.team}
        role="group"
        aria-label={own.side === undefined ? t.pool : t.players[own.side]}
        data-moves={own.view.phase !== 'over' && own.side === own.view.side}
      >
        <Index each={own.view.cards}>
          {(card, index) => (
            <Show when={isShown(card().owner)}>
              <AlienTile
                of={card().fighter}
                relevant={own.view.call ? [own.view.call.attribute] : undefined}
                data-side={card().owner}
                data-spent={card().isSpent}
                aria-pressed={index === picked()}
                aria-disabled={!canPress(own.view, index)}
                onClick={() => press(own.view, index)}
              />
            </Show>
          )}
        </Index>
      </div>
    );
  }

  return (
    <GameScreen
      title={roster.duel}
      sound={sound}
      onLeave={props.onLeave}
      extra={
        <Button
          icon={RotateCcw}
          variant={duel()?.phase === 'over' ? 'primary' : undefined}
          onClick={start}
        >
          {t.again}
        </Button>
      }
    >
      <Show when={duel()}>
        {(view) => (
          <div class={styles.duel}>
            <p
              class={styles.prompt}
              role="status"
              data-side={view().phase === 'over' ? undefined : view().side}
            >
              {promptOf(view())}
            </p>
            <Show when={view().phase !== 'draft'} fallback={<Tiles view={view()} />}>
              <Tiles view={view()} side={0} />
              <DuelRing duel={view()} picked={picked()}>
                <div class={styles.attributes} role="group" aria-label={t.attribute}>
                  <For each={ATTRIBUTES}>
                    {(attribute) => (
                      <Button disabled={picked() === undefined} onClick={() => call(attribute)}>
                        <AttributeIcon of={attribute} />
                        {roster.columns[attribute]}
                      </Button>
                    )}
                  </For>
                </div>
              </DuelRing>
              <Tiles view={view()} side={1} />
            </Show>
          </div>
        )}
      </Show>
    </GameScreen>
  );
}
