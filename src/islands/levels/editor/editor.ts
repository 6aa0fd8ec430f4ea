import {
  batch,
  createComputed,
  on,
  createContext,
  createMemo,
  createSignal,
  useContext,
  type Accessor,
} from 'solid-js';
import type { ObjectKind } from '../../../domain/levels/constants';
import type { CellArea } from '../../../domain/levels/geometry';
import type { EditProblem } from '../../../domain/levels/problems';
import type { Position } from '../../../domain/levels/layout';
import { wordToolReport } from '../../../i18n/registry';
import type { EditResult } from '../../../worker/levels/editing';
import type { Preview } from '../../../worker/levels/preview';
import type { LevelsService } from '../../../worker/levels/service';
import type { LevelOverview } from '../../../worker/levels/views';
import type { DocumentHandle } from '../../engine/document-handle';
import type { Remote } from '../../engine/remote';
import { refuse } from '../../ui/toasts';

import { followResizes, isOnBoard, isSameCell, nearestCell } from './cells';

import { createViewport, type Viewport } from './viewport';

type Calls = 'view' | 'edit' | 'ask';

/** A level that is a document, or a part of a game. */
export type LevelDoc = Omit<DocumentHandle, Calls> & Pick<DocumentHandle<'levels'>, Calls>;

export type ToolName =
  'brush' | 'rectangle' | 'fill' | 'eraser' | 'select' | 'paste' | 'pan' | 'try';

/** What gets placed: a kind from the palette, or the next object of the list. */
export type PaintSource = ObjectKind | 'list';

/** What a gesture under way draws over the board, before it changes the level. */
interface Sketch {
  readonly outline?: CellArea;
  readonly preview?: Preview | undefined;
}

/** The editor's own state: tool, cursor and selection. None of it is stored. */
export interface Editor {
  readonly doc: LevelDoc;
  readonly level: Accessor<LevelOverview>;
  /** Nothing is on the board or in the list, so what needs an object is not offered yet. */
  readonly isEmpty: Accessor<boolean>;
  readonly viewport: Viewport;

  readonly tool: Accessor<ToolName>;
  chooseTool(tool: ToolName): void;
  readonly source: Accessor<PaintSource>;
  /** Also switches to the brush if the current tool does not paint. */
  chooseSource(source: PaintSource): void;
  /** The kind that a source would place now. */
  kindOf(source: PaintSource): ObjectKind | undefined;

  /** Where the pointer or the keyboard last was. It is always on the board. */
  readonly cursor: Accessor<Position>;
  moveCursor(cell: Position): void;
  readonly selection: Accessor<CellArea | undefined>;
  select(area: CellArea | undefined): void;
  readonly sketch: Accessor<Sketch | undefined>;
  setSketch(sketch: Sketch | undefined): void;
  /** The cell that "Show me where" points at. */
  readonly spot: Accessor<Position | undefined>;
  /** Brings a cell into view and marks it; with none, removes the mark. */
  pointAt(cell: Position | undefined): void;
  playFrom(cell: Position): void;
  readonly hasClip: Accessor<boolean>;
  setHasClip(hasClip: boolean): void;

  /** Makes an edit and shows its refusal, if any. Resolves to whether the level changed. */
  edit(command: (service: Remote<LevelsService>) => Promise<EditResult>): Promise<boolean>;
  /** As `edit`, but resolves to whether the edit was accepted, even if it changed nothing. */
  save(command: (service: Remote<LevelsService>) => Promise<EditResult>): Promise<boolean>;
}

const PAINTING_TOOLS: readonly ToolName[] = ['brush', 'rectangle', 'fill'];

export function refuseEdit(problem: EditProblem): void {
  void wordToolReport('levels', problem).then(refuse);
}

export function createEditor(
  doc: LevelDoc,
  level: Accessor<LevelOverview>,
  playFrom: Editor['playFrom'],
): Editor {
  const [tool, setTool] = createSignal<ToolName>('brush');
  const [source, setSource] = createSignal<PaintSource>('ground');
  const [pointed, moveCursor] = createSignal(level().markers.hero ?? { row: 0, column: 0 });
  const [selected, select] = createSignal<CellArea>();
  const [sketch, setSketch] = createSignal<Sketch>();
  const [hasClip, setHasClip] = createSignal(false);
  const [spot, setSpot] = createSignal<Position>();
  const viewport = createViewport(level);

  createComputed(
    on(
      () => level().resizes,
      (now, before) => before && select((area) => followResizes(area, before, now)),
    ),
  );

  // Keep the cursor and the selection on the board, which an undo or another tab can shrink.
  const cursor = createMemo<Position, undefined>(() => nearestCell(level(), pointed()), undefined, {
    equals: isSameCell,
  });
  const selection = createMemo(() => {
    const area = selected();
    return area && isOnBoard(level(), area.from) && isOnBoard(level(), area.to) ? area : undefined;
  });

  async function send(command: Parameters<Editor['edit']>[0]): Promise<EditResult> {
    const result = await doc.edit(command);
    if (!result.ok) refuseEdit(result.problem);
    return result;
  }

  function chooseTool(chosen: ToolName): void {
    batch(() => {
      setTool(chosen);
      if (chosen !== 'select' && chosen !== 'pan') select(undefined);
    });
  }

  return {
    doc,
    level,
    viewport,
    playFrom,
    spot,
    pointAt(cell) {
      setSpot(cell);
      if (cell) viewport.centre(cell);
    },
    tool,
    chooseTool,
    source,
    chooseSource(chosen) {
      setSource(chosen);
      if (!PAINTING_TOOLS.includes(tool())) chooseTool('brush');
    },
    kindOf: (from) => (from === 'list' ? level().next?.kind : from),
    cursor,
    moveCursor,
    selection,
    select,
    sketch,
    setSketch,
    isEmpty: () => level().placed + level().listed === 0,
    hasClip,
    setHasClip,
    edit: (command) => send(command).then((result) => result.ok && result.value),
    save: (command) => send(command).then((result) => result.ok),
  };
}

export const EditorContext = createContext<Editor>();

export function useEditor(): Editor {
  const editor = useContext(EditorContext);
  if (!editor) throw new Error('useEditor needs a level maker around it');
  return editor;
}
