import type { LevelChange } from '../../domain/levels/change';
import { KINDS } from '../../domain/levels/constants';
import type { Level } from '../../domain/levels/level';
import type { LevelObject } from '../../domain/levels/objects';
import { chainDrawer } from '../../domain/structures/drawing/chain';
import type { BoxText } from '../../domain/structures/drawing/drawing';
import { LIST_LESSON } from '../../domain/structures/list/lesson';
import { matrixDrawer } from '../../domain/structures/matrix/drawing';
import { structureTab, type TabContext, type ToolTabs } from '../inside/tab';
import type { OpenDocument } from '../session/open-document';
import type { LevelsService } from './service';

export function createTabs(
  document: OpenDocument<Level, LevelChange>,
  service: Pick<LevelsService, 'play'>,
  context: TabContext,
): ToolTabs {
  const { language, kinds } = context;

  /** An unnamed object shows its kind once, not twice. */
  function textOf({ kind, name }: LevelObject): BoxText {
    const kindName = kinds[kind] ?? kind;
    return {
      label: name || kindName,
      detail: name ? kindName : undefined,
      tint: KINDS[kind].look.tint,
    };
  }

  /** In a game, a cell can hold several things at once. */
  function textOfAll(objects: readonly LevelObject[]): BoxText {
    const texts = objects.map(textOf);
    const main = texts[objects.findIndex(({ kind }) => kind === 'hero')] ?? texts[0];
    const label = texts.map((text) => text.label).join(' + ');
    return { label, detail: texts.length === 1 ? main?.detail : undefined, tint: main?.tint };
  }

  return {
    preferred: () => (service.play.pausedMatrix() ? 'game' : undefined),
    tabs: [
      structureTab('matrix', context, () =>
        matrixDrawer(document.state.board, textOf, language, () => document.state.find('hero')),
      ),
      structureTab('list', context, () =>
        chainDrawer(document.state.list, LIST_LESSON, textOf, language),
      ),
      structureTab('game', context, () => {
        const game = service.play.pausedMatrix();
        return game && matrixDrawer(game.matrix, textOfAll, language, () => game.hero);
      }),
    ],
  };
}
