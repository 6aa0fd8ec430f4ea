import { batch, createSignal, onCleanup, type Accessor } from 'solid-js';
import type { BattleView, TurnView } from '../../../worker/aliens/adventure';
import type { Sound } from '../../ui/sound';
import { useRoster } from '../context';
import { TONES } from '../sounds';

/** How long the two bars show before the blow, and how long the blow takes. */
const PACE_MS = { charge: 600, blow: 750 };
const CALM_PACE_MS = { charge: 250, blow: 350 };

export interface Strike extends TurnView {
  readonly phase: 'charge' | 'blow';
}

export interface Turns {
  /** The battle as it is shown, which lags behind the worker's while a turn is acted out. */
  readonly battle: Accessor<BattleView | undefined>;
  readonly strike: Accessor<Strike | undefined>;
  readonly last: Accessor<TurnView | undefined>;
  readonly isBusy: Accessor<boolean>;
  readonly play: (choice: number | 'watch') => void;
}

/** Sends each turn to the worker, which stores it at once, and then acts it out. */
export function createTurns(sound: Sound['play'], onGone: () => void): Turns {
  const { doc } = useRoster();
  const live = doc.view(async (service) => {
    const battle = await service.adventure.battle();
    // Another tab can undo the battle's start.
    if (!battle) onGone();
    return battle;
  });
  const [held, setHeld] = createSignal<BattleView>();
  const [strike, setStrike] = createSignal<Strike>();
  const [last, setLast] = createSignal<TurnView>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const pause = (ms: number): Promise<void> => new Promise((end) => (timer = setTimeout(end, ms)));
  onCleanup(() => clearTimeout(timer));

  async function act(before: BattleView, choice: number | 'watch'): Promise<void> {
    const turn = await doc.edit((service) => service.adventure.play(before.turn, choice));
    const after = await doc.ask((service) => service.adventure.battle());
    if (!turn || !after) return;
    const pace = matchMedia('(prefers-reduced-motion: reduce)').matches ? CALM_PACE_MS : PACE_MS;

    setStrike({ ...turn, phase: 'charge' });
    sound(TONES.transform);
    await pause(pace.charge);
    batch(() => {
      setStrike({ ...turn, phase: 'blow' });
      setLast(turn);
      setHeld({ ...before, hearts: after.hearts, health: after.health });
    });
    sound(turn.hurts === 'villain' ? TONES.hit : TONES.hurt);
    await pause(pace.blow);
    if (after.result) sound(TONES[after.result]);
    if (turn.prize) timer = setTimeout(() => sound(TONES.unlock), 1_000);
  }

  function play(choice: number | 'watch'): void {
    const before = live();
    if (!before || held()) return;
    setHeld(before);
    void act(before, choice).finally(() =>
      batch(() => {
        setStrike(undefined);
        setHeld(undefined);
      }),
    );
  }

  return {
    battle: () => held() ?? live(),
    strike,
    last,
    isBusy: () => held() !== undefined,
    play,
  };
}
