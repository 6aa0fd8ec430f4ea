import type { TableWords } from '../columns';
import { translated } from '../language';
import { COLUMN_NAMES } from './columns';

const en = { name: 'Aliens', aliens: 'The first aliens' };
const es: typeof en = { name: 'Aliens', aliens: 'Los primeros aliens' };

const { name, aliens } = translated({ en, es });

export const rosterWords: TableWords = { name, fields: COLUMN_NAMES, previews: { aliens } };
