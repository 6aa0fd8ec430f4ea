import { t } from '../../../i18n/tournaments/board';
import type { TitledSeed } from '../../workspace/tool';

export const EXAMPLE: TitledSeed<'tournaments'> = {
  title: t.start.exampleTitle,
  seed: {
    names: t.start.exampleNames.join('\n'),
    scores: false,
    played: ['home', 'draw', 'away', 'away', 'home', 'home', 'draw'],
  },
};
