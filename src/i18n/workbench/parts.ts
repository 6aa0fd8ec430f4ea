import type { Phrase } from '../../domain/structures/playback/lesson';
import type { BenchPhrase } from '../../domain/workbench/parts';
import { count, translated } from '../language';
import { partWords, type Wording } from '../wording';

const en = {
  operations: (amount: number): string => count(amount, 'operation', 'operations'),
  removed: (operation: string): string => `Removed: ${operation}`,
  none: 'Without this operation',
};

const es: typeof en = {
  operations: (amount) => count(amount, 'operación', 'operaciones'),
  removed: (operation) => `Se quita: ${operation}`,
  none: 'Sin esta operación',
};

const t = translated({ en, es });

const say = ([english, spanish]: Phrase): string => translated({ en: english, es: spanish });

export const phrases: Wording<BenchPhrase> = {
  bench: ({ structures, operations }) =>
    `${structures.map(say).join(' · ')}, ${t.operations(operations)}`,
  setups: ({ setups }) =>
    setups
      .map(({ name, conventions }) =>
        [say(name), ...conventions.map(([label, value]) => `${say(label)}: ${say(value)}`)].join(
          ', ',
        ),
      )
      .join(' · '),
  operation({ name, keys, isRemoved }) {
    const operation = `${say(name)} ${keys}`.trim();
    return isRemoved ? t.removed(operation) : operation;
  },
  'no-operation': () => t.none,
};

export const words = partWords({ phrases, things: t.operations });
