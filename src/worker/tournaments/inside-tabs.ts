import { defined } from '../../domain/defined';
import { progressOf } from '../../domain/tournaments/progress';
import type { Stage } from '../../domain/tournaments/stages/stage';
import { findStage, type Tournament } from '../../domain/tournaments/tournament';
import type { InsideTab, TabContext, ToolTabs } from '../inside/tab';
import type { OpenDocument } from '../session/open-document';
import type { StageTab } from './displays';
import { displaysOf } from './registry';
import type { TournamentService } from './service';

/** Each tab shows the stage on the board, or else the first that has that tab. */
export function createTabs(
  document: OpenDocument<Tournament, unknown>,
  service: TournamentService,
  { language }: TabContext,
): ToolTabs {
  const tabsOf = (stage: Stage): readonly StageTab<Stage>[] => displaysOf(stage).tabs;
  const allTabs = (): StageTab<Stage>[] => [...new Set(document.state.stages.flatMap(tabsOf))];

  const insideTab = (tab: StageTab<Stage>): InsideTab => ({
    id: tab.id,
    content(at, viewpoint) {
      const place = service.shown();
      const stages = document.state.stages.filter((stage) => tabsOf(stage).includes(tab));
      const stage = stages.find(({ id }) => id === place?.stage) ?? stages[0];
      const shown = place?.stage === stage?.id ? place : undefined;
      return (
        stage && tab.content(progressOf(document.state), stage, { shown, at, viewpoint, language })
      );
    },
  });

  return {
    get tabs(): ToolTabs['tabs'] {
      const [first, ...rest] = allTabs().map(insideTab);
      return [defined(first), ...rest];
    },
    preferred() {
      const stage = findStage(document.state, service.shown()?.stage ?? -1);
      const tab = stage && tabsOf(stage)[0];
      return tab === allTabs()[0] ? undefined : tab?.id;
    },
  };
}
