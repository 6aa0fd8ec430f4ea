/** Points have at most two decimals and are added up in hundredths, so equal totals are equal. */
const HUNDREDTHS = 100;

export function toHundredths(points: number): number {
  return Math.round(points * HUNDREDTHS);
}

export function fromHundredths(hundredths: number): number {
  return hundredths / HUNDREDTHS;
}

export function isPoints(value: number, min: number, max: number): boolean {
  return value >= min && value <= max && fromHundredths(toHundredths(value)) === value;
}
