import { region } from '../../../i18n/language';

export interface NumberRange {
  readonly min: number;
  readonly max: number;
  readonly decimals?: boolean | undefined;
}

const FULL_WIDTH_OFFSET = 0xfee0;

/** Not NFKC, which would also turn 1² into 12. */
function toAscii(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[−–—ー]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** A mark before three digits groups thousands only where the reader's region writes them so. */
function withoutGrouping(text: string): string {
  const mark = /^[+-]?[1-9]\d{0,2}([., ])\d{3}(?:\1\d{3})*$/.exec(text)?.[1];
  const isGrouping = mark === ' ' || (mark && !(1.5).toLocaleString(region()).includes(mark));
  return isGrouping ? text.replaceAll(mark, '') : text;
}

/** The number that was typed, or undefined if it is anything else or is out of range. */
export function readNumber(typed: string, range: NumberRange): number | undefined {
  const text = withoutGrouping(toAscii(typed)).replace(/ ?½$/, '.5').replace(',', '.');
  // A whole number's field refuses 1.000, which may mean a thousand in another region.
  const shape = range.decimals ? /^[+-]?(\d+\.?\d*|\.\d+)$/ : /^[+-]?\d+(\.0{0,2})?$/;
  const value = Number(text) + 0;
  return shape.test(text) && value >= range.min && value <= range.max ? value : undefined;
}

/** Both sides of a score typed in one box, as `6-4` or `6:4`. */
export function readScore(typed: string, range: NumberRange): [number, number] | undefined {
  const sides = toAscii(typed).split(/ ?[-:] ?/);
  const [first, second] = sides.map((side) => readNumber(side, range));
  return sides.length === 2 && first !== undefined && second !== undefined
    ? [first, second]
    : undefined;
}

/** A number as it is shown in a field, which `readNumber` reads back. */
export function writeNumber(value: number | undefined): string {
  if (value === undefined || Number.isInteger(value)) return String(value ?? '');
  return value.toLocaleString(region(), { useGrouping: false, maximumFractionDigits: 20 });
}

/** The on-screen keyboard to ask for. The numeric ones of a phone have no minus sign. */
export function inputModeFor({ min, decimals }: NumberRange): 'text' | 'decimal' | 'numeric' {
  if (min < 0) return 'text';
  return decimals ? 'decimal' : 'numeric';
}
