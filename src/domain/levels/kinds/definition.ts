// What a kind of object declares, and what it may ask of the game.

export const SOLIDITY = { none: 0, ledge: 1, solid: 2 } as const;

/** A ledge is solid only from above. */
type Solidity = keyof typeof SOLIDITY;

/** In the order in which a tap turns an object. */
export const DIRECTIONS = ['right', 'down', 'left', 'up'] as const;

export type Direction = (typeof DIRECTIONS)[number];

export const STEP_OF: Readonly<Record<Direction, { readonly x: number; readonly y: number }>> = {
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
};

/** What a user can set on one object. */
export interface ObjectSettings {
  readonly direction?: Direction;
  /** In cells. */
  readonly distance?: number;
  readonly prize?: 'coin' | 'life';
  readonly pair?: number;
}

type SettingChoices = {
  readonly [Name in keyof ObjectSettings]: readonly NonNullable<ObjectSettings[Name]>[];
};

/** An object's settings on its board: its own, over its kind's defaults and the level's. */
export interface Placement extends ObjectSettings {
  readonly direction: Direction;
  readonly distance: number;
  /** The cell that it leads to. */
  readonly exit?: number;
}

/** A board before play. A cell is an index: `row * columns + column`. */
export interface StartingBoard {
  readonly rows: number;
  readonly columns: number;
  placementAt(cell: number): Placement;
  /** Whether the object there is, or can become, something to stand on. False off the board. */
  canBeFloor(row: number, column: number): boolean;
}

/** The cells as something that moves meets them. */
export interface Terrain {
  readonly rows: number;
  readonly columns: number;
  isSolid(row: number, column: number): boolean;
  /** Solid, or a ledge. */
  isFloor(row: number, column: number): boolean;
}

export interface WorldAccess extends Terrain {
  /** The level-wide bits that keys and switches change. All start at 0. */
  readonly flags: number;
  setFlags(flags: number): void;
  placementAt(cell: number): Placement;
  /** Each object has one bit of state of its own, such as "used up". */
  isAltered(cell: number): boolean;
  alter(cell: number, isAltered: boolean): void;
  remove(cell: number): void;
  /** Calls the `update` of the cell's kind at every step, until that returns true. */
  watch(cell: number, step: number): void;
}

export interface HitBox {
  /** The top left corner, in units from the board's. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface GameAccess {
  readonly world: WorldAccess;
  readonly steps: number;
  /** The coins that must still be collected before the castle opens. */
  coinsLeft: number;
  givePoint(): void;
  giveLife(): void;
  win(): void;
  /** Ends the game whatever the lives. */
  lose(): void;
  touchesHero(box: HitBox): boolean;
  /** The cells that the hero or an enemy is in. */
  occupiedCells(): number[];
  throwHero(speed: number): void;
  sendHeroTo(cell: number): void;
  setCheckpoint(): void;
  /** Plays the sound and the burst of the object in a cell. It changes nothing in the game. */
  signal(cell: number): void;
}

/** Besides these, an actor's `phase` counts the steps of its fall. */
export const PHASE = { active: 0, absent: 14, stomped: 15 } as const;

/** Something that moves beside the grid. Only `x`, `y`, `facing` and `phase` are saved. */
export interface Actor extends HitBox {
  x: number;
  y: number;
  facing: 1 | -1;
  phase: number;
  /** How far a carrier moved in the latest step. */
  dx: number;
  dy: number;
  readonly code: number;
  readonly rule: ActorRule;
  readonly home: { readonly row: number; readonly column: number };
  readonly placement: Placement;
}

export interface ActorRule {
  readonly width: number;
  readonly height: number;
  /** A `stompable` one hurts too, unless the hero lands on it. */
  readonly contact: 'stompable' | 'hurts' | 'carries';
  /** Where it can ever be: wherever it can walk, the same short of any edge, or along its line. */
  readonly route: 'walk' | 'patrol' | 'line';
  readonly startsAbsent?: true;
  /** For one that follows the clock: the steps after which it repeats itself. */
  readonly period?: (placement: Placement) => number;
  /** One step. True makes its sound. */
  move(actor: Actor, terrain: Terrain, step: number): boolean;
}

/**
 * All the ways in which a kind can help the hero, apart from its solidity and its actor. The
 * checker's proof of "Impossible" trusts this, and a property test holds it against the real game.
 */
export interface Bound {
  /** Standing on it throws the hero upward at this speed. */
  readonly launch?: number;
  /** It can be gone once the hero has done this to it. */
  readonly goneOnce?: 'bumped' | 'stood-on';
  /** Touching it sets this flag, or flips it if it `toggles`. */
  readonly flag?: number;
  readonly toggles?: true;
  /** Standing in its cell always ends the game. */
  readonly isDeadly?: true;
}

export interface ObjectState {
  readonly flags: number;
  readonly isAltered: boolean;
}

interface LookState extends ObjectState, Placement {
  /** In steps; 0 in the editor. */
  readonly time: number;
}

/** A drawing is rows of the palette's letters, one to a pixel, with a dot for transparent. */
export interface KindLook {
  /** 16 by 16. It stands for the kind in the palette, and on the board unless `draw` is given. */
  readonly icon: string;
  /** Its colour, as `#rrggbb`, in a cell too small for a drawing. */
  readonly dot: string;
  /** Its colour in Inside. */
  readonly tint: 'brown' | 'slate' | 'violet' | 'green' | 'amber' | 'pink' | 'red' | 'blue';
  draw?(state: LookState): string;
  /** It is drawn facing right, and mirrored to face left. */
  readonly faces?: true;
  /** Its actor's drawing, where that differs from its own. */
  readonly actor?: string;
  readonly burst?: 'coin' | 'life' | 'sparkles' | 'rubble' | 'stomp';
}

/** Notes are semitones from the A at 440 Hz, `beat` seconds apart. */
interface KindSound {
  readonly wave: 'sine' | 'triangle' | 'saw' | 'square';
  readonly volume: number;
  readonly notes: readonly number[];
  readonly beat: number;
  readonly slide?: number;
}

export type CellHook = (game: GameAccess, cell: number) => void;

export const KIND_GROUPS = ['basics', 'blocks', 'dangers', 'locks', 'places'] as const;

export interface KindDefinition {
  /** Its byte in a grid, from 1 to 127. */
  readonly code: number;
  /** Its letter in a level file. */
  readonly letter: string;
  readonly group: (typeof KIND_GROUPS)[number];
  /** A level has at most one, counting list and board together. */
  readonly isUnique?: true;
  /** Its name is shown while the hero is near. */
  readonly showsName?: true;
  readonly settings?: SettingChoices;
  readonly defaults?: ObjectSettings;
  /** Works out what depends on the rest of the board, for all its cells in reading order. */
  readonly arrange?: (
    cells: readonly number[],
    board: StartingBoard,
  ) => [number, Partial<Placement>][];

  readonly solidity?: Solidity | ((state: ObjectState) => Solidity);
  /** At each step in which the hero overlaps its cell. */
  readonly touch?: CellHook;
  /** At the first such step. */
  readonly enter?: CellHook;
  /** At each step in which the hero stands on it, and at the step in which he lands. */
  readonly stand?: CellHook;
  readonly land?: CellHook;
  /** When the hero's head hits it from below. */
  readonly bump?: CellHook;
  /** See `WorldAccess.watch`. `age` is in steps. */
  readonly update?: (game: GameAccess, cell: number, age: number) => boolean;
  readonly actor?: ActorRule;

  /** With none, a level that holds this kind is never called impossible. */
  readonly bound: Bound | undefined;
  /** It has no effect on winning, so the search can leave it out. */
  readonly isScenery?: true;

  readonly look: KindLook;
  readonly sound?: KindSound;
}

export const signal: CellHook = (game, cell) => game.signal(cell);

/** The choices of a setting that is a number. */
export function upTo(most: number): number[] {
  return Array.from({ length: most }, (_, index) => index + 1);
}
