import { expect, test, vi } from 'vitest';
import { fileName, saveFile } from '../../../../src/islands/ui/files';

test.each([
  ['Copa Peña', 'Copa Peña.txt'],
  ['../a/b: <c>?', '-a-b- -c-.txt'],
  ['CON', 'CON-.txt'],
  ['26/27', '26-27.txt'],
  ['...', 'recreo.txt'],
  ['🏆'.repeat(80), `${'🏆'.repeat(40)}.txt`],
])('the title %s is saved as %s', (title, name) => {
  expect(fileName(title, 'txt')).toBe(name);
});

test('in an installed iOS app, a file counts as saved only if the share sheet sent it', async () => {
  const share = vi.fn().mockRejectedValueOnce(new DOMException('', 'AbortError'));
  vi.stubGlobal('navigator', { standalone: true, canShare: () => true, share });
  const file = new File([''], 'a.txt');
  expect([await saveFile(file), await saveFile(file)]).toEqual(['cancelled', 'shared']);
});
