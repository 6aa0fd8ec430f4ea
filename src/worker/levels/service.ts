import type { LevelChange } from '../../domain/levels/change';
import type { Level } from '../../domain/levels/level';
import type { LevelObject } from '../../domain/levels/objects';
import type { Position } from '../../domain/levels/stage';
import type { OpenDocument } from '../documents/open-document';
import { createCheckService, type CheckService } from './check/service';
import { createEasel, type Easel } from './easel';
import { createEditing, type Clipboard, type Editing } from './editing';
import { createPlayService, type PlayService } from './play/service';
import { listWindow, objectAt, overview, type ListWindow, type Overview } from './views';

export interface LevelsService extends Editing {
  overview(): Overview;
  listWindow(start: number, count: number): ListWindow;
  objectAt(cell: Position): LevelObject | undefined;
  readonly easel: Easel;
  readonly play: PlayService;
  readonly check: CheckService;
}

export function createService(document: OpenDocument<Level, LevelChange>): LevelsService {
  const clipboard: Clipboard = { clip: [] };
  const check = createCheckService(document, () => easel.redraw());
  const easel = createEasel(document, clipboard, () => check.shading());
  return {
    ...createEditing(document, clipboard),
    overview: () => overview(document.state),
    listWindow: (start, count) => listWindow(document.state, start, count),
    objectAt: (cell) => objectAt(document.state, cell),
    easel,
    play: createPlayService(document),
    check,
  };
}
