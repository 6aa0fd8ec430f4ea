import * as v from 'valibot';
import { defined } from '../../../domain/defined';
import { readCampaign, recogniseCampaign } from '../../../domain/levels/campaign/file';
import { applyChange } from '../../../domain/levels/change';
import type { LevelSettings } from '../../../domain/levels/constants';
import { boardKey } from '../../../domain/levels/contest/board-key';
import { read as readLevel } from '../../../domain/levels/files/read';
import type { Level } from '../../../domain/levels/level';
import { leadersOf, withRun, type KeptRun } from '../../../domain/levels/records';
import { runsSchema } from '../../../domain/levels/stored/schema';
import { attempt, Refusal, unwrap, type Answer } from '../../problems';
import { deviceMemory } from '../../storage/device-memory';
import { fitTitle } from '../../storage/titles';
import { readLink } from '../../transfer/link';
import type { PlayedLevel } from '../best-run';
import { createCampaignPlay, type CampaignPlay } from '../campaign/playing';
import { createCover, type Cover } from '../play/cover';
import { createPlayService, type PlayService } from '../play/service';

export interface SharedLevel {
  readonly kind: 'levels';
  readonly title: string;
  readonly look: LevelSettings['look'];
  /** Whether the link brought runs to race. */
  readonly hasGhosts: boolean;
}

export type SharedWork = SharedLevel | { readonly kind: 'games'; readonly title: string };

export interface LevelPlay {
  readonly play: PlayService;
  readonly cover: Cover;
}

/** Plays what a link carries, which is no document. A worker opens one link. */
export interface SharedService {
  open(fragment: string): Answer<SharedWork>;
  readonly level: LevelPlay;
  readonly game: CampaignPlay;
}

/** It lives as long as its worker. */
const closed = new AbortController().signal;

/** The runs that are made here stay on the device, so that a pupil can hand one in after a reload. */
async function withOwnRuns(state: Level, title: string): Promise<PlayedLevel> {
  const layout = state.layout();
  const key = `runs-1/${boardKey(layout)}`;
  const own = v.safeParse(runsSchema, (await deviceMemory.read(key))[key]);
  const brought = state.runs;
  const made = own.success ? own.output : [];
  state.runs = made.reduce<readonly KeptRun[]>(
    (runs, run) => withRun(runs, run, layout) ?? runs,
    brought,
  );
  // The link can bring a faster run under the same name, and another link may not.
  const beaten = made.filter(({ keys }) => !state.runs.some((run) => run.keys === keys));
  return {
    state,
    title,
    closed,
    commit(change) {
      applyChange(state, change);
      const kept = [...beaten, ...state.runs.filter((run) => !brought.includes(run))];
      // Without storage the run can still be handed in from this page.
      void deviceMemory.write({ [key]: kept });
    },
    refresh: () => undefined,
  };
}

export function createSharedService(): SharedService {
  let level: LevelPlay | undefined;
  let game: CampaignPlay | undefined;

  async function open(fragment: string): Promise<SharedWork> {
    const link = await readLink(fragment);
    const title = fitTitle(link.title);
    if (recogniseCampaign(link.text) === 'certain') {
      const { state } = unwrap('games', readCampaign(link.text));
      if (!state.isPlayable) throw new Refusal({ code: 'link-damaged' });
      game = createCampaignPlay({ state, title, closed });
      return { kind: 'games', title };
    }
    const { state } = unwrap('levels', readLevel(link.text));
    if (!state.isPlayable) throw new Refusal({ code: 'link-damaged' });
    const hasGhosts = leadersOf(state.runs, state.layout()).length > 0;
    const play = createPlayService(await withOwnRuns(state, title));
    level = { play, cover: createCover(closed) };
    return { kind: 'levels', title, look: state.settings.look, hasGhosts };
  }

  return {
    open: (fragment) => attempt(() => open(fragment)),
    get level() {
      return defined(level);
    },
    get game() {
      return defined(game);
    },
  };
}
