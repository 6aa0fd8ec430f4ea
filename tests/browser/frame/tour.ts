import { t as frame } from '../../../src/i18n/frame';
import { t as library } from '../../../src/i18n/library';
import { t as workspace } from '../../../src/i18n/workspace';
import { expect, expectSaved, openFile } from '../support/test';
import { CUP } from './support';

export async function homeAndLibrary(page, visitor) {
  const { inspect, press, pick, type, open, close } = visitor;
  await visitor.visit('');
  await inspect('home', page.getByRole('button', { name: frame.install }), { isFresh: true });
  await open(frame.install, 'install');
  await close();

  await press(frame.library);
  await inspect('library-empty', page.getByText(library.libraryIsEmpty));
  await open(library.pasteText, 'paste');
  await type(library.pasteHint, CUP.content.replace('3 0', '3 3'));
  await press(library.open);
  await inspect('refusal', page.getByRole('alert'));
  await type(library.pasteHint, CUP.content);
  await press(library.open);
  await expectSaved(page);

  await visitor.openMenu(workspace.more);
  await inspect('more', visitor.menu);
  await open(workspace.help, 'help');
  await close();
  await press('Recreo', 'link');
  await inspect('home-recent', page.locator('a[href*="?id="]'), { isFresh: true });

  await press(frame.library);
  await expect(visitor.modal).toBeVisible();
  await visitor.openMenu(library.actionsFor(library.pastedText));
  await inspect('library-menu', visitor.menu);
  await open(library.rename, 'rename');
  await type(library.newName, 'Cup');
  await press(library.rename);
  await expect(page.locator('dialog')).toHaveCount(1);
  await visitor.openMenu(library.actionsFor('Cup'));
  await press(library.delete);
  await inspect('library-deleted', page.getByText(library.movedToBin('Cup')));
  await pick(library.bin);
  await inspect('bin', page.getByRole('button', { name: library.restore }));

  await visitor.visit('aliens/?id=gone');
  await inspect('missing', page.getByRole('alert'), { isFresh: true });
}

export async function noStorage(page, visitor) {
  await page.route('**/engine.worker*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: `delete IDBFactory.prototype.open;${await response.text()}`,
    });
  });
  await visitor.visit('tournaments/');
  await openFile(page, CUP);
  await visitor.inspect('no-storage', page.getByRole('button', { name: workspace.downloadCopy }), {
    isFresh: true,
  });
}
