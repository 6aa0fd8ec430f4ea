import { expect, test } from './user';

test('a menu opens, and a link is copied', async ({ user }) => {
  await user.openFixture('levels/stroll.txt');
  await user.press('More');
  await user.keepPicture('menu');
  await user.press('Share a link');
  await user.press('Link for this computer');
  await user.see('Link copied', '[role=status]');
});

test('a brush stroke that leaves the board paints, and selects no text', async ({ user }) => {
  await user.openFixture('levels/stroll.txt');
  const { x, y } = await user.find('Board');
  await user.drag({ x, y }, { x: x - 200, y }, await user.find('Tournaments'));
  await user.find('Undo');
  expect(await user.run(() => String(getSelection()))).toBe('');
});
