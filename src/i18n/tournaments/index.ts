import { translated } from '../language';
import { en } from './en';
import { es } from './es';

export const t = translated({ en, es });
