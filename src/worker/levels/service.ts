import type { Grid, Position } from '../../domain/levels/layout';
import { answering, type Answer } from '../problems';
import { createCheckService, type CheckService } from './check/service';
import { createCanvases, type Canvases } from './canvases';
import { createContestService, type ContestService } from './contest/service';
import { createEditing, type Clipboard, type EditedLevel, type LevelEditing } from './editing';
import { createPlayService, type PlayService } from './play/service';
import {
  listWindow,
  overview,
  placedObject,
  recordOf,
  type LevelRecord,
  type PlacedObject,
  type ListWindow,
  type LevelOverview,
} from './views';

export interface LevelsService extends LevelEditing {
  overview(): LevelOverview;
  listWindow(start: number, count: number): ListWindow;
  objectAt(cell: Position): PlacedObject | undefined;
  record(): LevelRecord;
  grid(): Grid;
  tiledMap(): Answer<{ map: Blob; title: string }>;
  readonly canvases: Canvases;
  readonly play: PlayService;
  readonly check: CheckService;
  readonly contest: ContestService;
}

export function createService(document: EditedLevel): LevelsService {
  const clipboard: Clipboard = { clip: [] };
  const check = createCheckService(document, () => canvases.redraw());
  const canvases = createCanvases(document, clipboard, () => check.findings());
  return {
    ...createEditing(document, clipboard),
    overview: () => overview(document.state),
    listWindow: (start, count) => listWindow(document.state, start, count),
    objectAt: (cell) => placedObject(document.state, cell),
    record: () => recordOf(document.state),
    grid: () => document.state.board.grid,
    tiledMap: answering(async () => {
      const { exportMap } = await import('./tiled/export');
      return { map: await exportMap(document.state, document.title), title: document.title };
    }),
    canvases,
    play: createPlayService(document, canvases.showTrail),
    check,
    contest: createContestService(document),
  };
}
