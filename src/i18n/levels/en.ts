import { count, number } from '../language';

export const en = {
  untitled: 'My level',
  play: 'Play',
  missing: {
    hero: 'Mario is not on the board yet. Choose a cell for him to start in.',
    castle: 'The castle is not on the board yet. Choose a cell for it.',
  },

  palette: 'What to place',
  fromList: 'From the list',
  toolsLabel: 'Tool',
  tools: {
    brush: 'Brush',
    rectangle: 'Rectangle',
    fill: 'Fill',
    eraser: 'Eraser',
    select: 'Select and move',
    pan: 'Move the view',
    stamp: 'Paste',
  },

  board: {
    label: 'Board',
    keys: 'Arrow keys move the cursor. Space or Enter uses the tool, and Delete erases.',
    size: (rows: number, columns: number): string =>
      `${count(rows, 'row', 'rows')} × ${count(columns, 'column', 'columns')}`,
    cell: (row: number, column: number, content: string): string =>
      `Row ${row}, column ${column}: ${content}`,
    empty: 'empty',
    add: { row: 'Add row', column: 'Add column' },
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    fit: 'Show the whole board',
    minimap: 'Map of the level',
    lines: 'Rows and columns',
    settings: 'Level settings',
    seeMatrix: 'See the matrix',
  },

  selection: {
    label: 'Selection',
    hint: 'Drag it to move',
    copy: 'Copy',
    cut: 'Cut',
    erase: 'Erase selection',
    done: 'Deselect',
    copied: (objects: number): string => `Copied ${count(objects, 'object', 'objects')}.`,
    nothingToCopy: 'There is nothing to copy in the selection.',
  },

  list: {
    title: 'Object list',
    see: 'See',
    seeLinks: 'See the list',
    kind: 'Kind',
    name: 'Name',
    optional: 'Optional',
    quantity: 'Quantity',
    add: 'Add',
    take: 'Take objects out as a',
    takes: { queue: 'Queue', stack: 'Stack' },
    next: { queue: 'Next, from the head', stack: 'Next, from the tail' },
    nextHint: 'Drag it onto the board, or press a cell.',
    empty: 'The list is empty. Add objects here, then place them one by one.',
    objects: 'Objects, from head to tail',
    rename: (position: number, kind: string): string =>
      `Name of object ${number(position)}, ${kind}`,
    delete: (position: number, name: string): string =>
      `Delete object ${number(position)}, ${name}`,
    summary: 'Left in the list',
  },

  examples: {
    firstSteps: 'Paint some ground, add Mario and the castle, and press Play.',
    title: 'Examples',
    offer: 'See examples',
    open: 'Open an example',
  },

  help: {
    tips: [
      'Pick an object from the palette and paint. Place Mario and the castle, then press Play.',
      'Or load the object list first. Each press on a cell then places the next object: the head of a queue, or the tail of a stack.',
      'The + buttons on the edges of the board add a row or a column. “Rows and columns” inserts many at once, or deletes one by its number.',
      'Whatever you erase goes back to the list, with its name.',
      'Two fingers move and zoom the board. With a mouse, use the wheel, Ctrl + wheel to zoom, and the right button to erase.',
    ],
    shortcuts: [
      ['P', 'Play'],
      ['1 – 8, L', 'Place a kind, or from the list'],
      ['B, R, F, E', 'Brush, rectangle, fill, eraser'],
      ['S, H, V', 'Select, move the view, paste tool'],
      ['← ↑ → ↓', 'Move the cursor on the board'],
      ['Home, End, PgUp, PgDn', 'Leap along the row'],
      ['Space, Enter', 'Use the tool; hold it to drag'],
      ['Shift + arrows', 'Select'],
      ['Ctrl + A, C, X, V', 'Select all, copy, cut, paste'],
      ['Delete', 'Erase the selection or the cell'],
      ['Esc', 'Cancel, or deselect'],
      ['+, −, 0', 'Zoom in, out, whole board'],
    ] satisfies [string, string][],
  },
};
