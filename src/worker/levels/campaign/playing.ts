import * as v from 'valibot';
import type { Campaign } from '../../../domain/levels/campaign/campaign';
import type { LevelSettings } from '../../../domain/levels/constants';
import { boardKey } from '../../../domain/levels/contest/board-key';
import type { RunResult } from '../../../domain/levels/contest/ranking';
import { Level } from '../../../domain/levels/level';
import type { Answer } from '../../problems';
import type { DeviceValues } from '../../storage/device';
import { deviceMemory } from '../../storage/device-memory';
import { createCover, type Cover } from '../play/cover';
import { createPlayService, type PlayService } from '../play/service';

export interface MapStop {
  readonly id: number;
  readonly title: string;
  readonly look: LevelSettings['look'];
  /** The least time and the most coins of its wins. */
  readonly best: RunResult | undefined;
  /** It has been won, or all before it have. */
  readonly isOpen: boolean;
}

export interface CampaignMap {
  readonly title: string;
  readonly author: string;
  /** The levels that have their hero and their castle. */
  readonly stops: readonly MapStop[];
  readonly total: RunResult;
}

/** Plays a game without changing it. What is won is kept on the device. */
export interface CampaignPlay {
  map(): Promise<CampaignMap>;
  /** The level that `play` starts next. */
  choose(id: number): void;
  /** Notes a win of the chosen level. If storage refuses it, it lasts for the page. */
  finish(result: RunResult): Answer<void>;
  /** Returns the progress that it has erased, for `putBack`. */
  startOver(): Answer<DeviceValues>;
  putBack(progress: DeviceValues): Answer<void>;
  readonly play: PlayService;
  readonly cover: Cover;
}

interface PlayedCampaign {
  readonly state: Campaign;
  readonly title: string;
  readonly closed: AbortSignal;
}

/** It cannot be played, so no game starts. */
const NO_LEVEL = new Level(1, 1);

const resultSchema = v.object({ steps: v.number(), coins: v.number() });

export function createCampaignPlay(game: PlayedCampaign): CampaignPlay {
  let chosen: { readonly level: Level; readonly key?: string | undefined } = { level: NO_LEVEL };
  const prefix = (): string => `progress-1/${game.state.key}/`;

  /** By its board, so that progress survives reordering, and a level that is rebuilt is new. */
  function keysByLevel(): Map<number, string> {
    const keys = new Map<number, string>();
    const times = new Map<string, number>();
    for (const { id, level } of game.state.levels) {
      const board = boardKey(level.layout());
      const time = (times.get(board) ?? 0) + 1;
      times.set(board, time);
      keys.set(id, `${prefix()}${board}-${time}`);
    }
    return keys;
  }

  const read = (): Promise<DeviceValues> => deviceMemory.read(prefix());

  function resultIn(progress: DeviceValues, key = ''): RunResult | undefined {
    const value = progress[key];
    return v.is(resultSchema, value) ? value : undefined;
  }

  return {
    async map() {
      const [progress, keys] = [await read(), keysByLevel()];
      const levels = game.state.levels.filter(({ level }) => level.isPlayable);
      const results = levels.map(({ id }) => resultIn(progress, keys.get(id)));
      const stops = levels.map(({ id, title, level }, index) => ({
        id,
        title,
        look: level.settings.look,
        best: results[index],
        isOpen: !!results[index] || results.slice(0, index).every(Boolean),
      }));
      const sum = (field: keyof RunResult): number =>
        results.reduce((total, result) => total + (result?.[field] ?? 0), 0);
      const total = { steps: sum('steps'), coins: sum('coins') };
      return { title: game.title, author: game.state.author, stops, total };
    },
    choose(id) {
      const level = game.state.find(id)?.level ?? NO_LEVEL;
      chosen = { level, key: keysByLevel().get(id) };
    },
    async finish({ steps, coins }) {
      const { key } = chosen;
      const best = resultIn(await read(), key) ?? { steps, coins };
      const joined = { steps: Math.min(steps, best.steps), coins: Math.max(coins, best.coins) };
      return deviceMemory.write(key ? { [key]: joined } : {});
    },
    async startOver() {
      const erased = await read();
      const written = await deviceMemory.write(
        Object.fromEntries(Object.keys(erased).map((key) => [key, undefined])),
      );
      return written.ok ? { ok: true, value: erased } : written;
    },
    putBack: (progress) => deviceMemory.write(progress),
    cover: createCover(game.closed),
    // A win in a game is progress, and no run of its level.
    play: createPlayService({
      get state() {
        return chosen.level;
      },
      title: game.title,
      closed: game.closed,
      commit: () => undefined,
      refresh: () => undefined,
    }),
  };
}
