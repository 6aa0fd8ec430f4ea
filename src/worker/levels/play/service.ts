import type { LevelChange } from '../../../domain/levels/change';
import type { Level } from '../../../domain/levels/level';
import type { OpenDocument } from '../../documents/open-document';
import { Buttons } from './buttons';
import type { Host } from './host';

type Commands = {
  readonly [Name in Exclude<keyof Host, 'pausedMatrix'>]: (
    ...args: Parameters<Host[Name]>
  ) => Promise<ReturnType<Host[Name]>>;
};

export interface PlayService extends Commands, Pick<Host, 'pausedMatrix'> {
  /** The `INPUT` bits that are held. It may be called before `start`, and no tap is lost. */
  hold(buttons: number): void;
}

/** The game's code loads with the first command. Commands wait for it in the order they came. */
export function createPlayService(document: OpenDocument<Level, LevelChange>): PlayService {
  const buttons = new Buttons();
  let loading: Promise<Host> | undefined;
  let host: Host | undefined;
  const loaded = (): Promise<Host> =>
    (loading ??= import('./host').then(({ createHost }) => (host = createHost(document, buttons))));

  return {
    hold: (held) => buttons.hold(held),
    start: async (...setup) => (await loaded()).start(...setup),
    show: async (display) => (await loaded()).show(display),
    pause: async () => (await loaded()).pause(),
    resume: async () => (await loaded()).resume(),
    restart: async (mode) => (await loaded()).restart(mode),
    async stop() {
      buttons.hold(0);
      buttons.forgetTaps();
      (await loaded()).stop();
    },
    pausedMatrix: () => host?.pausedMatrix(),
  };
}
