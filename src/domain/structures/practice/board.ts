/**
 * The picture on which a student moves. It is a function of the answer so far, and each move carries
 * the answer that it leads to, so touch, keyboard and typing all edit the same text.
 */
import { widthFor } from '../drawing/builder';
import type { BenchKey } from '../keys';
import type { Phrase } from '../playback/lesson';

/** The side of a spot, in pixels at the smallest scale: a finger's width. */
export const SPOT = 44;
const ROW_WIDTH = 700;

/** A string is the same in both languages. */
export type Words = Phrase | string;

export interface BoardPoint {
  readonly x: number;
  readonly y: number;
}

export interface Spot<Answer> extends BoardPoint {
  /** The same from move to move, so that it keeps the focus. */
  readonly id: string;
  readonly label: string;
  /** For a screen reader. */
  readonly name: Words;
  readonly look: 'node' | 'red' | 'black' | 'cell' | 'gap' | 'weight' | 'caption';
  readonly width: number;
  readonly above?: Words;
  readonly below?: Words;
  /** What pressing it makes of the answer. Without it, pressing selects it if `isSelectable`. */
  readonly to?: Answer;
  readonly isSelectable?: boolean;
  /** What it adds to an answer that is a sequence. */
  readonly token?: BenchKey;
  readonly isTaken?: boolean;
}

export interface BoardLine {
  readonly from: BoardPoint;
  readonly to: BoardPoint;
  readonly isArrow?: boolean;
  readonly isTaken?: boolean;
}

/** A button under the picture. It has no `to` while it does not apply. */
export interface BoardAction<Answer> {
  readonly label: Words;
  readonly to: Answer | undefined;
}

export interface Board<Answer> {
  readonly spots: readonly Spot<Answer>[];
  readonly lines?: readonly BoardLine[];
  readonly actions?: readonly BoardAction<Answer>[];
  /** The key that the next gap will take, where that is not the operation's own. */
  readonly inHand?: BenchKey;
}

export type Cell<Answer> = Omit<Spot<Answer>, 'x' | 'y' | 'width'> & { readonly name: Phrase };

export const REMOVE: Phrase = ['Remove', 'Quitar'];

export function takePlaceOf(key: BenchKey): Phrase {
  return [`Put in place of ${key}`, `Poner en lugar de ${key}`];
}

export function spotWidth(labels: readonly (BenchKey | null | undefined)[]): number {
  return (
    widthFor(
      labels.map((label) => ({ label: String(label ?? '') })),
      SPOT - 8,
      6,
    ) + 8
  );
}

/** From left to right, in as many lines as they need. */
export function layRow<Answer>(
  cells: readonly Cell<Answer>[],
  top = 0,
  gap = 3,
): (Spot<Answer> & Cell<Answer>)[] {
  const width = spotWidth(cells.map(({ label }) => label));
  const lines = Math.ceil((cells.length * (width + gap)) / ROW_WIDTH);
  const perLine = Math.ceil(cells.length / lines);
  return cells.map((cell, at) => ({
    ...cell,
    width,
    x: (at % perLine) * (width + gap),
    y: top + Math.floor(at / perLine) * 2 * SPOT,
  }));
}
