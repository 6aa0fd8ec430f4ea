import type { Swiss } from '../../../domain/tournaments/stages/stage';
import { swissEvent } from '../../../domain/tournaments/stages/swiss/event';
import type { StageDisplays } from '../displays';
import { pairingPages, standingPages } from './hall';
import { drawMatching } from './inside-matching';

export const swiss: StageDisplays<Swiss> = {
  listsItsPlaces: true,
  playing: pairingPages,
  standings: standingPages,
  tabs: [
    {
      id: 'matching',
      content(progress, stage, { shown, viewpoint }) {
        const event = swissEvent(progress, stage);
        const round = shown?.round ?? Math.max(0, event.rounds.length - 1);
        const drawing = drawMatching(event, round, viewpoint);
        return drawing && { drawing };
      },
    },
  ],
};
