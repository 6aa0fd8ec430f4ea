import type { Sentence } from '../../worker/inside/view';
import { number, translated } from '../language';
import { en } from './en';
import { es } from './es';
import { narrationEn } from './narration-en';
import { narrationEs } from './narration-es';

export const t = translated({ en, es });

const narration = translated({ en: narrationEn, es: narrationEs });

export function say({ code, details }: Sentence): string {
  const words = details.map((detail) => (typeof detail === 'number' ? number(detail) : detail));
  return narration[code](...words);
}
