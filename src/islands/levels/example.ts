import type { ExampleId } from '../../domain/levels/examples/constants';
import { t } from '../../i18n/levels/check';
import type { TitledSeed } from '../workspace/tool';

export function exampleLevel(example: ExampleId): TitledSeed<'levels'> {
  const { name, hint } = t.examples[example];
  return { title: name, seed: { example, sign: hint } };
}
