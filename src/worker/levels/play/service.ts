import type { TrailLines } from '../../../domain/levels/game/trail';
import type { PlayedLevel } from '../best-run';
import { Buttons } from './buttons';
import type { PlayController } from './controller';
import type { Player } from './player';

type Delayed<Commands> = {
  readonly [Name in keyof Commands]: Commands[Name] extends (...args: infer Args) => infer Value
    ? (...args: Args) => Promise<Awaited<Value>>
    : never;
};

export interface PlayService
  extends
    Delayed<Omit<PlayController, 'pausedMatrix' | 'player'>>,
    Pick<PlayController, 'pausedMatrix'> {
  /** The `INPUT` bits that are held. It may be called before `start`, and no tap is lost. */
  hold(buttons: number): void;
  readonly player: Pick<Player, 'view' | 'shouldAskName' | 'rename' | 'handIn'>;
}

/** The game's code loads with the first command. Commands wait for it in the order they came. */
export function createPlayService(
  document: PlayedLevel,
  onTrail: (trail: TrailLines) => void = () => undefined,
): PlayService {
  const buttons = new Buttons();
  let loading: Promise<PlayController> | undefined;
  let controller: PlayController | undefined;
  const loaded = (): Promise<PlayController> =>
    (loading ??= import('./controller').then(
      ({ createController }) => (controller = createController(document, buttons, onTrail)),
    ));

  return {
    hold: (held) => buttons.hold(held),
    prepare: async (dark) => (await loaded()).prepare(dark),
    start: async (...setup) => (await loaded()).start(...setup),
    show: async (display) => (await loaded()).show(display),
    pause: async () => (await loaded()).pause(),
    resume: async () => (await loaded()).resume(),
    continue: async () => (await loaded()).continue(),
    restart: async (mode) => (await loaded()).restart(mode),
    async stop() {
      buttons.hold(0);
      buttons.forgetTaps();
      (await loaded()).stop();
    },
    player: {
      view: async () => (await loaded()).player.view(),
      shouldAskName: async () => (await loaded()).player.shouldAskName(),
      rename: async (...request) => (await loaded()).player.rename(...request),
      handIn: async () => (await loaded()).player.handIn(),
    },
    pausedMatrix: () => controller?.pausedMatrix(),
  };
}
