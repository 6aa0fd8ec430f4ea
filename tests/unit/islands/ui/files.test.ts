import { expect, test } from 'vitest';
import { fileName } from '../../../../src/islands/ui/files';

test.each([
  ['Copa Peña', 'Copa Peña.txt'],
  ['../a/b: <c>?', '_a_b_ _c__.txt'],
  ['CON', 'CON_.txt'],
  ['...', 'recreo.txt'],
  ['🏆'.repeat(80), `${'🏆'.repeat(50)}.txt`],
])('the title %s is saved as %s', (title, name) => {
  expect(fileName(title, 'txt')).toBe(name);
});
