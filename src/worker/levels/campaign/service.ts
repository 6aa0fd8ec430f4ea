import type { BoardPicture } from '../../../domain/combining/parts';
import { defined } from '../../../domain/defined';
import type { Campaign } from '../../../domain/levels/campaign/campaign';
import { MOST_GAME_LEVELS } from '../../../domain/levels/campaign/constants';
import { writeCampaign, type CampaignProblem } from '../../../domain/levels/campaign/file';
import type { CampaignChange } from '../../../domain/levels/campaign/schema';
import { roomBeside } from '../../../domain/levels/campaign/size';
import type { LevelChange } from '../../../domain/levels/change';
import { boardKey } from '../../../domain/levels/contest/board-key';
import { documentType as levelType, type LevelSeed } from '../../../domain/levels/document-type';
import { Level } from '../../../domain/levels/level';
import { levelParts } from '../../../domain/levels/parts/parts-type';
import type { LevelChunk } from '../../../domain/levels/stored/schema';
import { excerpt } from '../../../domain/text/lines';
import { isNameTooLong, tidyName } from '../../../domain/text/names';
import { answering, ofTool, Refusal, unwrap, type Answer } from '../../problems';
import type { OpenDocument } from '../../session/open-document';
import { writeLink } from '../../transfer/link';
import type { CheckRequest } from '../check/service';
import type { FileAndLink } from '../contest/contest';
import { createService as createLevelService, type LevelsService } from '../service';
import { levelDocument } from './level-document';
import { createCampaignPlay, type CampaignPlay } from './playing';

/** A level to add: a copy of one that has been stored or read, or a new one. */
export type IncomingLevel = { readonly title: string } & (
  { readonly chunks: readonly unknown[] } | { readonly seed: LevelSeed }
);

export interface CampaignOutline {
  readonly author: string;
  /** Whether any of its levels is. */
  readonly isPlayable: boolean;
  readonly levels: readonly { readonly id: number; readonly title: string }[];
}

export interface LevelSummary {
  readonly isPlayable: boolean;
  /** It changes when the level plays differently. */
  readonly board: string;
  readonly picture: BoardPicture;
}

export interface CampaignService {
  outline(): CampaignOutline;
  summary(id: number): LevelSummary | undefined;
  setAuthor(author: string): Answer<void>;
  /** Adds all, as one step of undo, or none. Gives their ids. */
  add(levels: readonly IncomingLevel[]): Answer<number[]>;
  rename(id: number, title: string): Answer<void>;
  move(id: number, by: number): void;
  remove(id: number): void;
  /** The level as a file of its own. */
  levelText(id: number): string | undefined;
  checkRequest(id: number): (CheckRequest & Pick<LevelSummary, 'board'>) | undefined;
  /** The game without its runs, which give away the way and the players' names. */
  toPlay(): Promise<FileAndLink>;
  /** Makes `level` this level's service. */
  edit(id: number): void;
  readonly level: LevelsService;
  /** The level that Inside shows. It is for use within the worker. */
  edited(): OpenDocument<Level, LevelChange>;
  readonly playing: CampaignPlay;
}

interface Editing {
  readonly document: OpenDocument<Level, LevelChange>;
  readonly service: LevelsService;
  readonly closing: AbortController;
}

function refusal(problem: CampaignProblem): Refusal {
  return new Refusal(ofTool('games', problem));
}

function checkName(typed: string): string {
  const name = tidyName(typed);
  if (isNameTooLong(name)) throw refusal({ code: 'name-too-long', found: excerpt(name) });
  return name;
}

function levelOf(incoming: IncomingLevel): Level {
  if ('seed' in incoming) return unwrap('levels', levelType.create(incoming.seed)).state;
  // The store or a file's reader has just made them, so they are a level's in the current version.
  return levelType.restore(incoming.chunks as LevelChunk[]).state;
}

export function createService(game: OpenDocument<Campaign, CampaignChange>): CampaignService {
  let editing: Editing | undefined;
  game.closed.addEventListener('abort', () => editing?.closing.abort());

  function edit(id = game.state.levels[0]?.id ?? -1): Editing {
    editing?.closing.abort();
    const closing = new AbortController();
    const entry = game.state.find(id) ?? { id: -1, title: '', level: new Level(1, 1) };
    const document = levelDocument(game, entry, closing.signal);
    return (editing = { document, service: createLevelService(document), closing });
  }

  function add(incoming: readonly IncomingLevel[]): number[] {
    const { state } = game;
    if (state.levels.length + incoming.length > MOST_GAME_LEVELS)
      throw refusal({ code: 'too-many-levels' });
    const added = incoming.map((each) => ({ title: each.title, level: levelOf(each) }));
    if (roomBeside([...state.levels, ...added].map(({ level }) => level)) < 0)
      throw refusal({ code: 'file-full' });
    const group = Symbol();
    return added.map(({ title, level }) => {
      const [id, index, chunks] = [state.nextId, state.levels.length, levelType.snapshot(level)];
      game.commit({ type: 'insert', id, index, title, chunks }, { group });
      return id;
    });
  }

  return {
    outline: () => ({
      author: game.state.author,
      isPlayable: game.state.isPlayable,
      levels: game.state.levels.map(({ id, title }) => ({ id, title })),
    }),
    summary(id) {
      const level = game.state.find(id)?.level;
      if (!level) return undefined;
      const picture = defined(levelParts.picture?.(level));
      return { isPlayable: level.isPlayable, board: boardKey(level.layout()), picture };
    },
    setAuthor: answering((typed) => game.commit({ type: 'author', author: checkName(typed) })),
    add: answering(add),
    rename: answering((id, typed) => {
      if (game.state.find(id)) game.commit({ type: 'rename', id, title: checkName(typed) });
    }),
    move(id, by) {
      const { levels } = game.state;
      const from = levels.findIndex((entry) => entry.id === id);
      if (from >= 0 && levels[from + by]) game.commit({ type: 'move', id, index: from + by });
    },
    remove(id) {
      if (game.state.find(id)) game.commit({ type: 'remove', id });
    },
    levelText(id) {
      const entry = game.state.find(id);
      return entry && levelType.write(entry.level, entry.title);
    },
    checkRequest(id) {
      const level = game.state.find(id)?.level;
      if (!level) return undefined;
      const layout = level.layout();
      return { version: 0, layout, runs: level.runs, board: boardKey(layout) };
    },
    async toPlay() {
      const { state, title } = game;
      const text = writeCampaign(state, title, () => []);
      return { title, text, fragment: await writeLink(title, text, 'play') };
    },
    edit(id) {
      edit(id);
      game.refresh();
    },
    get level() {
      return (editing ?? edit()).service;
    },
    edited: () => (editing ?? edit()).document,
    playing: createCampaignPlay(game),
  };
}
