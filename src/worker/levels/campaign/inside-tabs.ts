import type { TabContext, ToolTabs } from '../../inside/tab';
import { createTabs as createLevelTabs } from '../inside-tabs';
import type { CampaignService } from './service';

/** The structures of the level that was last edited, or else of the first. */
export function createTabs(_: unknown, game: CampaignService, context: TabContext): ToolTabs {
  const document = {
    ...game.edited(),
    get state() {
      return game.edited().state;
    },
  };
  const service = {
    get play() {
      return game.level.play;
    },
  };
  return createLevelTabs(document, service, context);
}
