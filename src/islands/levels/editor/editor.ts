import {
  batch,
  createContext,
  createMemo,
  createSignal,
  useContext,
  type Accessor,
} from 'solid-js';
import type { ObjectKind } from '../../../domain/levels/constants';
import type { Area } from '../../../domain/levels/geometry';
import type { EditProblem } from '../../../domain/levels/reports';
import type { Position } from '../../../domain/levels/stage';
import { wordToolReport } from '../../../i18n/registry';
import type { Outcome } from '../../../worker/levels/editing';
import type { Preview } from '../../../worker/levels/preview';
import type { LevelsService } from '../../../worker/levels/service';
import type { Overview } from '../../../worker/levels/views';
import type { Distant } from '../../engine/distant';
import { refuse } from '../../ui/toasts';
import type { LevelDoc } from '../doc';
import { isOnBoard, isSameCell, nearestCell } from './cells';
import type { ToolName } from './tools/tool';
import { createViewport, type Viewport } from './viewport';

/** What gets placed: a kind from the palette, or the next object of the list. */
export type Source = ObjectKind | 'list';

/** What a gesture shows before it is carried out. */
interface Sketch {
  readonly outline?: Area;
  readonly preview?: Preview | undefined;
}

/** What the user has in hand. None of it is part of the level. */
export interface Editor {
  readonly doc: LevelDoc;
  readonly level: Accessor<Overview>;
  readonly viewport: Viewport;

  readonly tool: Accessor<ToolName>;
  chooseTool(tool: ToolName): void;
  readonly source: Accessor<Source>;
  /** Also takes up the brush, unless the tool in hand already paints. */
  chooseSource(source: Source): void;
  /** The kind that a source would place now. */
  kindOf(source: Source): ObjectKind | undefined;

  /** Where the pointer or the keyboard last was. It is always on the board. */
  readonly cursor: Accessor<Position>;
  moveCursor(cell: Position): void;
  readonly selection: Accessor<Area | undefined>;
  select(area: Area | undefined): void;
  readonly sketch: Accessor<Sketch | undefined>;
  setSketch(sketch: Sketch | undefined): void;
  readonly hasClip: Accessor<boolean>;
  setHasClip(hasClip: boolean): void;

  /** Makes an edit and shows its refusal, if any. Resolves to whether the level changed. */
  edit(command: (service: Distant<LevelsService>) => Promise<Outcome>): Promise<boolean>;
}

const PAINTING_TOOLS: readonly ToolName[] = ['brush', 'rectangle', 'fill'];

export function refuseEdit(problem: EditProblem): void {
  void wordToolReport('levels', problem).then(refuse);
}

export function createEditor(doc: LevelDoc, level: Accessor<Overview>): Editor {
  const [tool, setTool] = createSignal<ToolName>('brush');
  const [source, setSource] = createSignal<Source>('ground');
  const [pointed, moveCursor] = createSignal(level().markers.hero ?? { row: 0, column: 0 });
  const [selected, select] = createSignal<Area>();
  const [sketch, setSketch] = createSignal<Sketch>();
  const [hasClip, setHasClip] = createSignal(false);

  // The board can shrink under both, by an undo or in another tab.
  const cursor = createMemo<Position, undefined>(() => nearestCell(level(), pointed()), undefined, {
    equals: isSameCell,
  });
  const selection = createMemo(() => {
    const area = selected();
    return area && isOnBoard(level(), area.from) && isOnBoard(level(), area.to) ? area : undefined;
  });

  function chooseTool(chosen: ToolName): void {
    batch(() => {
      setTool(chosen);
      if (chosen !== 'select' && chosen !== 'pan') select(undefined);
    });
  }

  return {
    doc,
    level,
    viewport: createViewport(level),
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
    hasClip,
    setHasClip,
    async edit(command) {
      const outcome = await doc.edit(command);
      if (!outcome.ok) refuseEdit(outcome.problem);
      return outcome.ok && outcome.value;
    },
  };
}

export const EditorContext = createContext<Editor>();

export function useEditor(): Editor {
  const editor = useContext(EditorContext);
  if (!editor) throw new Error('useEditor needs a level maker around it');
  return editor;
}
