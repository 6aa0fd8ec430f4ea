import { expect, test } from 'vitest';
import { resolveCriterion } from '../../../../src/domain/aliens/ranking';

test.each([
  ['one', 'strength', undefined, 'strength', ''],
  ['one', 'speed', 'strength', 'speed', ''],
  ['one', undefined, 'strength', 'speed', 'speed'],
  ['one', 'charm', undefined, 'speed', 'speed'],
  ['two', 'strength', 'intelligence', 'strength intelligence', ''],
  ['two', 'strength', undefined, 'strength endurance', 'endurance'],
  ['two', 'strength', 'charm', 'strength endurance', 'endurance'],
  ['two', 'strength', 'strength', 'strength endurance', 'endurance'],
  ['two', undefined, 'strength', 'strength endurance', 'endurance'],
  ['two', 'speed', 'speed', 'speed endurance', 'endurance'],
  ['two', 'endurance', undefined, 'endurance speed', 'speed'],
  ['two', 'endurance', 'endurance', 'endurance speed', 'speed'],
  ['two', 'charm', 'endurance', 'endurance speed', 'speed'],
  ['two', undefined, undefined, 'speed endurance', 'speed endurance'],
  ['two', 'charm', 'luck', 'speed endurance', 'speed endurance'],
  ['total', undefined, undefined, 'intelligence strength speed endurance', ''],
] as const)('%s of %s and %s ranks by %s', (by, first, second, attributes, fallbacks) => {
  const criterion = resolveCriterion({ by, first, second });
  expect(criterion.attributes.join(' ')).toBe(attributes);
  expect(criterion.fallbacks.join(' ')).toBe(fallbacks);
});
