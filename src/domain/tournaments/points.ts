import { HUNDREDTHS } from './constants';

export function toHundredths(points: number): number {
  return Math.round(points * HUNDREDTHS);
}

export function fromHundredths(hundredths: number): number {
  return hundredths / HUNDREDTHS;
}

export function isPoints(value: number, min: number, max: number): boolean {
  return value >= min && value <= max && fromHundredths(toHundredths(value)) === value;
}
