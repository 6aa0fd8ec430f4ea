import type { DocumentType } from '../../document-type';
import { ok } from '../../result';
import { documentType as levelType, type LevelSeed } from '../document-type';
import { applyToCampaign, Campaign, restoreCampaign, snapshotCampaign } from './campaign';
import {
  readCampaign,
  recogniseCampaign,
  writeCampaign,
  type CampaignNotice,
  type CampaignProblem,
} from './file';
import { schema, type CampaignChange, type CampaignChunk } from './schema';

export interface CampaignSeed {
  /** A random id, which the page makes. Every copy of the game keeps it. */
  readonly key: string;
  readonly levels?: readonly { readonly title: string; readonly seed: LevelSeed }[];
}

export const documentType: DocumentType<
  Campaign,
  CampaignChange,
  CampaignChunk,
  CampaignSeed,
  CampaignProblem,
  CampaignNotice
> = {
  schema,
  migrations: [],
  create({ key, levels = [] }) {
    const state = new Campaign(key);
    for (const [id, { title, seed }] of levels.entries()) {
      const made = levelType.create(seed);
      if (!made.ok) return made;
      state.insert({ id, title, level: made.value.state });
    }
    return ok({ state, notices: [] });
  },
  recognise: recogniseCampaign,
  read: readCampaign,
  write: (campaign, title) => writeCampaign(campaign, title),
  snapshot: snapshotCampaign,
  restore: (chunks) => ({ state: restoreCampaign(chunks), notices: [] }),
  apply: applyToCampaign,
};
