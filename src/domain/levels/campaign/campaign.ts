// Users call it a game. In the code `Game` is one play of a level, so this is a campaign.
import { defined } from '../../defined';
import type { Observer } from '../../structures/steps';
import { applyChange } from '../change';
import type { Level } from '../level';
import { restore, snapshot } from '../stored/snapshot';
import type { CampaignChange, CampaignChunk } from './schema';

export interface CampaignLevel {
  /** Changes refer to it. It is not in the file. */
  readonly id: number;
  title: string;
  readonly level: Level;
}

export class Campaign {
  readonly levels: CampaignLevel[] = [];
  private observer: Observer | undefined;

  /** Every copy has the same `key`, so a player's progress carries over to a newer one. */
  constructor(
    readonly key: string,
    public author = '',
  ) {}

  get nextId(): number {
    return Math.max(-1, ...this.levels.map(({ id }) => id)) + 1;
  }

  get isPlayable(): boolean {
    return this.levels.some(({ level }) => level.isPlayable);
  }

  find(id: number): CampaignLevel | undefined {
    return this.levels.find((entry) => entry.id === id);
  }

  insert(entry: CampaignLevel, index = this.levels.length): void {
    if (this.find(entry.id)) throw new Error('Two levels of a game have one id');
    entry.level.observe(this.observer);
    this.levels.splice(index, 0, entry);
  }

  observe(observer: Observer | undefined): void {
    this.observer = observer;
    for (const { level } of this.levels) level.observe(observer);
  }
}

/** Makes a change and returns its inverse. */
export function applyToCampaign(campaign: Campaign, change: CampaignChange): CampaignChange {
  if (change.type === 'author') {
    const { author } = campaign;
    campaign.author = change.author;
    return { type: 'author', author };
  }
  const { id } = change;
  if (change.type === 'insert') {
    campaign.insert({ id, title: change.title, level: restore(change.chunks) }, change.index);
    return { type: 'remove', id };
  }
  const entry = defined(campaign.find(id));
  const { title, level } = entry;
  const index = campaign.levels.indexOf(entry);
  switch (change.type) {
    case 'level':
      return { ...change, change: applyChange(level, change.change) };
    case 'rename':
      entry.title = change.title;
      return { ...change, title };
    case 'move':
      campaign.levels.splice(index, 1);
      campaign.levels.splice(change.index, 0, entry);
      return { ...change, index };
    case 'remove':
      campaign.levels.splice(index, 1);
      return { type: 'insert', id, index, title, chunks: snapshot(level) };
  }
}

export function snapshotCampaign({ key, author, levels }: Campaign): CampaignChunk[] {
  return [
    { type: 'head', key, author, levels: levels.map(({ id, title }) => ({ id, title })) },
    ...levels.flatMap(({ id, level }) =>
      snapshot(level).map((chunk): CampaignChunk => ({ type: 'level', id, chunk })),
    ),
  ];
}

/** Throws when the chunks do not fit together. */
export function restoreCampaign([head, ...rest]: readonly CampaignChunk[]): Campaign {
  if (head?.type !== 'head') throw new Error('A stored game has no head');
  const campaign = new Campaign(head.key, head.author);
  for (const { id, title } of head.levels) {
    const own = rest.flatMap((each) =>
      each.type === 'level' && each.id === id ? [each.chunk] : [],
    );
    campaign.insert({ id, title, level: restore(own) });
  }
  return campaign;
}
