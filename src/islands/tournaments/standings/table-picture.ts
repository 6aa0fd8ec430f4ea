interface PictureRow {
  readonly rank: string;
  readonly medal: number | undefined;
  readonly name: string;
  readonly cells: readonly string[];
}

/** Tables as the text to draw. They all have the same columns. */
export interface TablePicture {
  readonly subtitle: string;
  readonly headings: readonly string[];
  readonly pointsColumn: number;
  readonly tables: readonly {
    readonly name: string | undefined;
    readonly rows: readonly PictureRow[];
  }[];
  readonly notes: readonly string[];
}

/** In pixels of the picture, which has the width that chat apps keep. */
const WIDTH = 1080;
const MARGIN = 44;
const HEADER = 166;
const COLUMN = 76;
const NOTE = 36;
const MOST_NOTES = 12;
/** Rows get lower in a long table, to stay within what phones can draw. */
const TALLEST_TABLE = 5_200;
const LOWEST_ROW = 14;

const COLOURS = {
  board: '#141b34',
  stripe: '#1e2848',
  ink: '#f4f6ff',
  soft: '#aab4d9',
  lamp: '#ffc53d',
};
const MEDALS = ['#ffc53d', '#cfd6e6', '#e9a771'];

interface TextStyle {
  readonly size: number;
  readonly colour: string;
  readonly align?: CanvasTextAlign;
  readonly width?: number;
}

class Picture {
  private readonly context: OffscreenCanvasRenderingContext2D;
  private readonly family = getComputedStyle(document.body).fontFamily;

  constructor(height: number) {
    const context = new OffscreenCanvas(WIDTH, height).getContext('2d');
    if (!context) throw new Error('The browser gave no canvas to draw on');
    this.context = context;
    context.textBaseline = 'middle';
    this.box(COLOURS.board, 0, 0, WIDTH, height, 0);
  }

  box(colour: string, x: number, y: number, width: number, height: number, radius: number): void {
    this.context.fillStyle = colour;
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, radius);
    this.context.fill();
  }

  /** Text that is too long is squeezed a little, and then cut. */
  text(text: string, x: number, y: number, style: TextStyle): void {
    const { size, colour, align = 'left', width = WIDTH - 2 * MARGIN } = style;
    const context = this.context;
    context.font = `800 ${size}px ${this.family}`;
    context.fillStyle = colour;
    context.textAlign = align;
    const characters = Array.from(text);
    let fitted = text;
    while (context.measureText(fitted).width > 1.25 * width && characters.pop()) {
      fitted = `${characters.join('')}…`;
    }
    context.fillText(fitted, x, y, width);
  }

  blob(): Promise<Blob> {
    return this.context.canvas.convertToBlob({ type: 'image/png' });
  }
}

function centreOf(index: number, columns: readonly string[]): number {
  return WIDTH - MARGIN - (columns.length - index - 0.5) * COLUMN;
}

function drawRow(
  picture: Picture,
  { headings: columns, pointsColumn }: TablePicture,
  row: PictureRow,
  y: number,
  height: number,
): void {
  const size = height / 2;
  const medal = MEDALS[(row.medal ?? 0) - 1];
  const radius = 0.36 * height;
  const rankX = MARGIN + 26;
  if (medal) picture.box(medal, rankX - radius, y - radius - 1, 2 * radius, 2 * radius, radius);
  picture.text(row.rank, rankX, y, {
    size: 0.85 * size,
    colour: medal ? COLOURS.board : COLOURS.soft,
    align: 'center',
  });
  const nameX = MARGIN + 68;
  picture.text(row.name, nameX, y, {
    size,
    colour: COLOURS.ink,
    width: centreOf(0, columns) - COLUMN / 2 - nameX,
  });
  for (const [index, cell] of row.cells.entries()) {
    picture.text(cell, centreOf(index, columns), y, {
      size: index === pointsColumn ? 1.1 * size : 0.85 * size,
      colour: index === pointsColumn ? COLOURS.lamp : COLOURS.soft,
      align: 'center',
      width: COLUMN - 6,
    });
  }
}

/** The standings as a PNG for a chat. It looks the same in the light and the dark theme. */
export async function drawTables(title: string, content: TablePicture): Promise<Blob> {
  await document.fonts.ready;
  const { subtitle, headings: columns, tables, notes: allNotes } = content;
  const notes = allNotes.length > MOST_NOTES ? [...allNotes.slice(0, MOST_NOTES), '…'] : allNotes;
  // Each table has a row of headings.
  const rowCount = tables.reduce((sum, { rows }) => sum + rows.length + 1, 0);
  const rowHeight = Math.min(64, Math.max(LOWEST_ROW, Math.floor(TALLEST_TABLE / rowCount)));
  const picture = new Picture(HEADER + rowCount * rowHeight + notes.length * NOTE + MARGIN);

  picture.text(title, MARGIN, 74, { size: 56, colour: COLOURS.lamp });
  picture.text(subtitle, MARGIN, 134, { size: 28, colour: COLOURS.soft });
  let top = HEADER;
  for (const table of tables) {
    const style = {
      size: 0.4 * rowHeight,
      colour: COLOURS.soft,
      align: 'center',
      width: COLUMN - 6,
    } as const;
    const y = top + 0.6 * rowHeight;
    if (table.name)
      picture.text(table.name, MARGIN, y, {
        size: rowHeight / 2,
        colour: COLOURS.lamp,
      });
    for (const [index, column] of columns.entries())
      picture.text(column, centreOf(index, columns), y, style);
    top += rowHeight;
    for (const [index, row] of table.rows.entries()) {
      if (index % 2 === 0)
        picture.box(COLOURS.stripe, MARGIN - 12, top, WIDTH - 2 * MARGIN + 24, rowHeight, 14);
      drawRow(picture, content, row, top + rowHeight / 2 + 1, rowHeight);
      top += rowHeight;
    }
  }
  for (const [index, note] of notes.entries()) {
    picture.text(`* ${note}`, MARGIN, top + (index + 1) * NOTE, { size: 22, colour: COLOURS.soft });
  }
  return picture.blob();
}
