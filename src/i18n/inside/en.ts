import type { Counter, ExhibitId, Phase, Story, Terms } from '../../worker/inside/view';
import { count, number } from '../language';

interface ExhibitWords {
  readonly tab: string;
  readonly title: string;
  /** What the structure is, and how to read its drawing. */
  readonly about: string;
  /** What must stay in view to read the drawing. */
  readonly legend?: string;
  /** What to do when there is no operation to show, or no structure. */
  readonly suggestion: string;
}

const exhibits: Record<ExhibitId, ExhibitWords> = {
  tree: {
    tab: 'Tree',
    title: 'Splay tree',
    about:
      'Smaller keys go left, larger ones right, and whatever is used rises to the root. Dashed arrows point to the parent.',
    legend: 'Key: times chosen · battles won · total.',
    suggestion: 'Choose an alien, or press a node here and splay it.',
  },
  'hash-table': {
    tab: 'Hash table',
    title: 'Hash table',
    about: 'A name’s hash picks its bucket. Names that share a bucket form a chain.',
    suggestion: 'Look up an alien by name, or add a few and watch the table grow.',
  },
  vector: {
    tab: 'Vector',
    title: 'Vector',
    about: 'The aliens in the order they were added, with room to spare at the end.',
    suggestion: 'Add an alien, or delete one and watch the rest close the gap.',
  },
  queue: {
    tab: 'Queue',
    title: 'Queue',
    about: 'Who is still to come in a guided selection: first in, first out.',
    suggestion: 'Start a guided selection to fill the queue.',
  },
  sort: {
    tab: 'Sort',
    title: 'Sort',
    about: 'Insertion sort ranks up to 20 aliens, and merge sort ranks more.',
    suggestion: 'Start a guided selection to record its sort.',
  },
  race: {
    tab: 'Race',
    title: 'The two sorts, side by side',
    about: 'Both sorts rank the same aliens.',
    suggestion: 'Press play to start the race.',
  },
  matrix: {
    tab: 'Matrix',
    title: 'Orthogonal matrix',
    about:
      'The board itself: a node for every cell. Solid arrows point right and down, dashed ones left and up.',
    suggestion: 'Add a row, delete a column or place an object.',
  },
  list: {
    tab: 'List',
    title: 'Doubly linked list',
    about:
      'The objects waiting to be placed. Solid arrows point to the next one, dashed arrows to the previous.',
    suggestion: 'Load some objects, then place one on the board.',
  },
  game: {
    tab: 'Game',
    title: 'The game’s matrix',
    about:
      'The paused game: everyone is in the cell that holds their centre, and what was collected or stomped is gone.',
    suggestion: 'Play the level and pause it to see any instant.',
  },
  round: {
    tab: 'Round',
    title: 'Who meets whom',
    about: 'The matches of one round.',
    legend: 'Arrows leave the home side. Press a name to see why they meet.',
    suggestion: 'This tournament has no matches.',
  },
  meetings: {
    tab: 'All rounds',
    title: 'When each pair meets',
    about: 'Everyone against everyone.',
    legend: 'Each cell holds the round of that match. Press one to see why.',
    suggestion: 'This tournament has no matches.',
  },
};

const stories: Record<Story['name'], string> = {
  add: 'Add',
  edit: 'Edit',
  delete: 'Delete',
  'look-up': 'Look up',
  choose: 'Choose',
  use: 'Use',
  win: 'Count a win',
  select: 'Guided selection',
  splay: 'Splay',
  load: 'Load objects',
  place: 'Place',
  'take-off': 'Take off the board',
  move: 'Move',
  resize: 'Resize the board',
  race: 'Insertion sort against merge sort',
  schedule: 'The pairing rule',
};

const counters: Record<Counter['name'], string> = {
  comparisons: 'Comparisons',
  rotations: 'Rotations',
  pointerWrites: 'Pointer writes',
  moves: 'Moves',
  insertionSort: 'Insertion sort',
  mergeSort: 'Merge sort',
};

const phases: Record<Phase, string> = {
  'tree-remove': 'Remove',
  'change-key': 'Change the key',
  'tree-insert': 'Insert',
};

const terms: Omit<Terms, 'kinds'> = {
  root: 'root',
  head: 'head',
  tail: 'tail',
  first: 'first',
  next: 'next',
  previous: 'previous',
  left: 'left',
  right: 'right',
  up: 'up',
  down: 'down',
  parent: 'parent',
  hosts: 'hosts',
  nothing: 'nothing',
  row: 'row',
  column: 'column',
  theRow: 'row',
  theColumn: 'column',
  corner: 'the corner',
  array: 'Array',
  spare: 'Spare array',
  oldBuckets: 'Old buckets',
  newBuckets: 'New buckets',
  insertionSort: 'Insertion sort',
  mergeSort: 'Merge sort',
  rests: 'rests',
};

export const en = {
  exhibits,
  stories,
  counters,
  phases,
  terms,
  panel: 'Data structures',
  structure: 'Structure',
  close: 'Hide the structures',
  fullScreen: 'Full screen',
  drawing: 'Drawing…',
  cancel: 'Cancel',
  halts: { failed: 'The drawing could not be made.', cancelled: 'The drawing was cancelled.' },
  retry: 'Try again',
  canvas: 'Drawing. Arrow keys move it; plus, minus and zero zoom it.',
  find: 'Find a node',
  notFound: (name: string) => `Nothing here is called “${name}”.`,
  zoomIn: 'Enlarge the drawing',
  zoomOut: 'Shrink the drawing',
  fit: 'Fit the drawing',
  outline: 'Text outline',
  empty: 'empty',
  leftOut: 'more, left out',
  save: 'Save the drawing',
  saveAs: { svg: 'Save as SVG', png: 'Save as PNG', dot: 'Save all as DOT' },
  preparing: 'Preparing the file…',
  moveWindow: {
    left: 'Move the window left',
    up: 'Move the window up',
    down: 'Move the window down',
    right: 'Move the window right',
  },
  splay: 'Splay this node',
  notSplayed: {
    'at-root': (name: string) => `${name} is already the root, so nothing rotates.`,
    gone: (name: string) => `${name} is no longer in the tree.`,
  },
  example: 'Try it with seven aliens',
  exampleTitle: 'Seven aliens',
  back: 'Step back',
  forward: 'Step forward',
  play: 'Run the steps',
  pause: 'Stop the steps',
  speed: 'Playback rate',
  step: 'Step',
  before: 'Before',
  after: 'After',
  stepOf: (step: number, steps: number) => `${number(step)} of ${number(steps)}`,
  dropped: (steps: number) =>
    `This was a long one: only its last steps were kept, leaving out ${count(steps, 'step', 'steps')}.`,
  round: 'Round to explain',
  roundNumber: (round: number) => `Round ${round}`,
  pseudocode: 'Pseudocode',
  cost: 'Cost',
};
