import { t as frame } from '../../../src/i18n/frame';
import { coveredFocus } from '../support/faults';
import { expect } from '../support/test';

/** The two ways of working a page that must each be enough on their own. */

export function touch(page) {
  return {
    press: (control) => control.tap(),
    pick: (radio) => radio.tap(),
    async type(field, text) {
      await field.tap();
      await field.fill(text);
    },
    closeDialog: () => page.getByRole('button', { name: frame.closeDialog }).last().tap(),
    closeMenu: () => page.locator('.status-bar').tap({ force: true }),
    async selectCells(board) {
      const { width, height } = await board.boundingBox();
      await board.tap({ position: { x: width / 2, y: height / 2 } });
    },
  };
}

const MOST_TABS = 200;

/** Runs in the page: the key that brings the focus nearer to `target`, unless it is there. */
function keyTowards(target) {
  const focused = document.activeElement;
  if (focused === target) return undefined;
  const isAhead = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  const isSameGroup = target.type === 'radio' && focused.name === target.name;
  if (isSameGroup) return isAhead ? 'ArrowDown' : 'ArrowUp';
  return isAhead ? 'Tab' : 'Shift+Tab';
}

export function keyboard(page) {
  async function reach(control) {
    await expect(control).toBeEnabled();
    const target = await control.elementHandle();
    for (let tabs = 0; tabs < MOST_TABS; tabs++) {
      const [key, covered] = await Promise.all([
        target.evaluate(keyTowards),
        page.evaluate(coveredFocus),
      ]);
      if (covered) expect.soft(covered, 'the focus is under a sticky bar').toBeUndefined();
      if (!key) return;
      await page.keyboard.press(key);
    }
    throw new Error(`The keyboard cannot reach ${control}`);
  }

  const pressOn = (key) => async (control) => {
    await reach(control);
    await page.keyboard.press(key);
  };

  return {
    press: pressOn('Enter'),
    pick: pressOn('Space'),
    async type(field, text) {
      await pressOn('ControlOrMeta+a')(field);
      await page.keyboard.insertText(text);
    },
    closeDialog: () => page.keyboard.press('Escape'),
    closeMenu: () => page.keyboard.press('Escape'),
    selectCells: pressOn('Shift+ArrowRight'),
  };
}
