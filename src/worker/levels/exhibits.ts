import type { LevelChange } from '../../domain/levels/change';
import type { ObjectKind } from '../../domain/levels/constants';
import type { Level } from '../../domain/levels/level';
import type { LevelObject } from '../../domain/levels/objects';
import type { OpenDocument } from '../documents/open-document';
import { depictChain } from '../inside/drawings/chain';
import { depictMatrix } from '../inside/drawings/matrix';
import { record, structureExhibit, type Exhibition, type Visit } from '../inside/exhibit';
import type { Look, Tint } from '../inside/graph';
import type { LevelsService } from './service';

const TINTS: Record<ObjectKind, Tint> = {
  ground: 'brown',
  wall: 'slate',
  goomba: 'violet',
  koopa: 'green',
  coin: 'amber',
  mushroom: 'pink',
  hero: 'red',
  castle: 'blue',
};

export function createExhibits(
  document: OpenDocument<Level, LevelChange>,
  service: Pick<LevelsService, 'play'>,
  visit: Visit,
): Exhibition {
  const { terms } = visit;
  record(document, visit);

  /** An unnamed object shows its kind once, not twice. */
  function lookOf({ kind, name }: LevelObject): Look {
    const kindName = terms.kinds[kind] ?? kind;
    return { label: name || kindName, detail: name ? kindName : undefined, tint: TINTS[kind] };
  }

  /** In a game, a cell can hold several things at once. */
  function lookOfAll(objects: readonly LevelObject[]): Look {
    const looks = objects.map(lookOf);
    const main = looks[objects.findIndex(({ kind }) => kind === 'hero')] ?? looks[0];
    const label = looks.map((look) => look.label).join(' + ');
    return { label, detail: looks.length === 1 ? main?.detail : undefined, tint: main?.tint };
  }

  return {
    lead: () => (service.play.pausedMatrix() ? 'game' : undefined),
    exhibits: [
      structureExhibit('matrix', visit, () =>
        depictMatrix(document.state.board, lookOf, terms, () => document.state.find('hero')),
      ),
      structureExhibit('list', visit, () => depictChain(document.state.list, lookOf, terms)),
      structureExhibit('game', visit, () => {
        const game = service.play.pausedMatrix();
        return game && depictMatrix(game.matrix, lookOfAll, terms, () => game.hero);
      }),
    ],
  };
}
