import type { Campaign, CampaignLevel } from '../../../domain/levels/campaign/campaign';
import type { CampaignChange } from '../../../domain/levels/campaign/schema';
import { roomBeside } from '../../../domain/levels/campaign/size';
import type { ChangeCause, OpenDocument } from '../../session/open-document';
import type { EditedLevel } from '../editing';

/** One level of a game as a document of its own, so that the level's editor works on it unchanged. */
export function levelDocument(
  game: OpenDocument<Campaign, CampaignChange>,
  opened: CampaignLevel,
  closed: AbortSignal,
): EditedLevel {
  const { id } = opened;
  // An undo or another tab can take the level out while the page still shows it.
  const entry = (): CampaignLevel => game.state.find(id) ?? opened;

  function subscribe(listener: (cause: ChangeCause) => void): () => void {
    const stop = game.subscribe(listener);
    closed.addEventListener('abort', stop);
    return stop;
  }

  /** What the other levels leave for this one. It holds until anything but this level changes. */
  let room: number | undefined;
  let isCommitting = false;
  subscribe(() => {
    if (!isCommitting) room = undefined;
  });

  return {
    get state() {
      return entry().level;
    },
    get id() {
      return game.id;
    },
    get title() {
      return entry().title || game.title;
    },
    closed,
    room: () =>
      (room ??= roomBeside(
        game.state.levels.flatMap((other) => (other.id === id ? [] : other.level)),
      )),
    commit(change, options) {
      if (!game.state.find(id)) return;
      isCommitting = true;
      game.commit({ type: 'level', id, change }, options);
      isCommitting = false;
    },
    rollBack: (group) => game.rollBack(group),
    refresh: () => game.refresh(),
    subscribe,
  };
}
