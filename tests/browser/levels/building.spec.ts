import {
  button,
  chooseFromMore,
  expect,
  expectAccessible,
  expectSaved,
  idOf,
  test,
} from '../support/test';
import {
  board,
  cellsOf,
  choose,
  drag,
  levelBody,
  load,
  middleOf,
  openLevel,
  openMaker,
} from './maker';

test('the list is loaded, renamed, thinned, and placed from as a queue or a stack', async ({
  page,
}) => {
  await openMaker(page);
  await load(page, 'Coin', 2, 'Lucky');
  await load(page, 'Wall');
  await load(page, 'Goomba', 2);
  await expect(page.getByRole('radio', { name: 'From the list' })).toBeChecked();
  await page.getByLabel('Name of object 5, Goomba').fill('<b>Grumpy</b>');
  await page.keyboard.press('Enter');
  // A double click deletes one, although another takes its place.
  await button(page, 'Delete object 2, Lucky').dblclick();
  await button(page, 'Summary').click();
  await expect(page.getByRole('table', { name: 'Summary' })).toContainText(
    'Wall10Goomba20Koopa00Coin10',
  );
  await page.keyboard.press('Escape');

  const at = await cellsOf(page, 2, 4);
  // A name that is still being typed stays with its object when the list shifts.
  await page.getByLabel('Name of object 2, Wall').fill('Brick');
  await page.mouse.click(...at(1, 1));
  await page.mouse.click(...at(1, 1));
  await expect(page.getByRole('alert')).toContainText('occupied by Lucky');
  await expectAccessible(page);
  await choose(page, 'Stack');
  const next = page.getByRole('button', { name: 'Next, from the tail <b>Grumpy</b>' });
  await drag(page, await middleOf(next), at(2, 3));
  expect(await levelBody(page)).toBe(
    'o---/--g-/[names]/1 1 Lucky/2 3 <b>Grumpy</b>/[list]/# Brick/g',
  );
  await button(page, 'Empty the list').click();
  await expect(page.getByRole('list', { name: 'Objects, from head to tail' })).toBeHidden();
  await button(page, 'Hide the list').click();
  await expect(button(page, 'Summary')).toBeHidden();
});

test('rows and columns are inserted and deleted by number, and the selection follows its cells', async ({
  page,
}) => {
  await openMaker(page, 'Mo/k-/g#/XX/[names]/1 2 Lucky');
  const at = await cellsOf(page, 4, 2);
  await choose(page, 'Select and move');
  await drag(page, at(3, 1), at(3, 2));
  await drag(page, at(3, 1), at(4, 1));
  await expect(page.getByRole('alert')).toContainText('Ground is in the way');

  await button(page, 'Rows and columns').click();
  await page.getByLabel('Row number').fill('5');
  await button(page, 'Delete row').click();
  await expect(page.getByRole('alert')).toContainText('from 1 to 4');
  await page.getByLabel('Row number').fill('1');
  await page.getByRole('group', { name: 'Rows' }).getByLabel('How many').fill('2');
  await button(page, 'Delete row').click();
  await page.getByLabel('Column number').fill('2');
  await page.getByRole('group', { name: 'Columns' }).getByLabel('How many').fill('3');
  await button(page, 'Insert right').click();
  await expect(page.getByRole('dialog')).toContainText('2 rows × 5 columns');
  await page.keyboard.press('Escape');
  await button(page, 'Erase selection').click();
  expect(await levelBody(page)).toBe('-----/XX---/[list]/M/o Lucky/k/g/#');
});

test('every tool works with a mouse, and a fast stroke is whole and one step', async ({ page }) => {
  await openMaker(page, '--------/--------/--------');
  const at = await cellsOf(page, 3, 8);
  await drag(page, at(3, 1), at(3, 8));
  expect(await levelBody(page)).toBe('--------/--------/XXXXXXXX');
  await button(page, 'Undo').click();
  await expect(button(page, 'Undo')).toBeDisabled();
  await button(page, 'Redo').click();

  await choose(page, 'Wall');
  await choose(page, 'Rectangle');
  await drag(page, at(3, 3), at(1, 2));
  await choose(page, 'Coin');
  await choose(page, 'Fill');
  await page.mouse.click(...at(1, 1));
  await drag(page, at(1, 3), at(2, 3), 'right');
  expect(await levelBody(page)).toBe('o#------/o#------/X##XXXXX/[list]/X/X/#/#');

  await choose(page, 'Select and move');
  await drag(page, at(1, 1), at(1, 2));
  await drag(page, at(1, 2), at(1, 5));
  await button(page, 'Copy').click();
  await expect(page.getByRole('radio', { name: 'Paste' })).toBeChecked();
  await page.mouse.click(...at(2, 7));
  await choose(page, 'Eraser');
  await page.mouse.click(...at(3, 8));
  await drag(page, await middleOf(page.getByRole('radio', { name: 'Koopa' })), at(2, 4));
  expect(await levelBody(page)).toBe('---o#---/o#-k--o#/X##XXXX-/[list]/X/X/#/X');

  // What was copied is there for the next level.
  await openLevel(page, '---');
  await choose(page, 'Paste');
  await page.mouse.click(...(await cellsOf(page, 1, 3))(1, 2));
  expect(await levelBody(page)).toBe('-o#');
});

test('a level is built by keyboard alone, and Play asks for what is missing', async ({ page }) => {
  await openMaker(page);
  await board(page).focus();
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await press('ArrowDown');
  await page.keyboard.down('Space');
  await press('ArrowRight');
  await page.keyboard.up('Space');
  await press('Shift+ArrowLeft Control+c ArrowRight ArrowRight Control+v Escape');
  await press('5 r ArrowUp Enter ArrowLeft Enter Delete');
  await expect(page.getByText('Row 1, column 2: empty')).toBeVisible();

  await press('p');
  await expect(page.getByRole('alert')).toContainText('Mario is not on the board');
  await press('Home Enter p');
  await expect(page.getByRole('radio', { name: 'Castle' })).toBeChecked();
  await press('End Enter');
  expect(await levelBody(page)).toBe('M-oF/XXXX/[list]/o');
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 820, height: 1180 }, colorScheme: 'dark' });

  test('one finger paints, and two zoom without painting', async ({ page, context }) => {
    await openMaker(page);
    const at = await cellsOf(page, 2, 4);
    const session = await context.newCDPSession(page);
    const touch = (type, ...points) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });

    await page.touchscreen.tap(...at(1, 4));
    await touch('touchStart', at(2, 1));
    await touch('touchMove', at(2, 3));
    await touch('touchEnd');

    // The first finger has already begun a stroke when the second lands.
    await touch('touchStart', at(1, 2));
    await touch('touchMove', at(1, 1));
    await touch('touchStart', at(1, 1), at(2, 4));
    await touch('touchMove', at(1, 2), at(2, 3));
    await touch('touchEnd');

    expect(await levelBody(page)).toBe('---X/XXX-');
    const zoomed = await cellsOf(page, 2, 4);
    expect(zoomed(1, 4)[0] - zoomed(1, 1)[0]).toBeLessThan((at(1, 4)[0] - at(1, 1)[0]) * 0.6);
  });

  test('a palm that lands during a pen stroke, or before it, neither paints nor zooms', async ({
    page,
    context,
  }) => {
    await openMaker(page);
    const at = await cellsOf(page, 2, 4);
    const session = await context.newCDPSession(page);
    const palm = (type, ...points) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y]) => ({ x, y })),
      });
    const pen = (type, [x, y]) =>
      session.send('Input.dispatchMouseEvent', {
        type,
        x,
        y,
        pointerType: 'pen',
        button: 'left',
        buttons: type === 'mouseReleased' ? 0 : 1,
        clickCount: 1,
      });

    await palm('touchStart', at(1, 4));
    await pen('mousePressed', at(2, 1));
    await palm('touchEnd');
    await pen('mouseMoved', at(2, 2));
    await palm('touchStart', at(1, 4));
    await palm('touchMove', at(1, 3));
    await pen('mouseMoved', at(2, 3));
    await pen('mouseReleased', at(2, 3));
    await palm('touchEnd');
    expect(await levelBody(page)).toBe('----/XXX-');
    expect((await cellsOf(page, 2, 4))(1, 1)).toEqual(at(1, 1));
  });

  test('a double tap on + only grows the board, on Play only plays, and on a cell only places', async ({
    page,
  }) => {
    await openMaker(page, 'M--F/XXXX');
    const tapTwice = async ([x, y]) => {
      await page.touchscreen.tap(x, y);
      await page.touchscreen.tap(x, y);
    };
    await choose(page, 'Goomba');
    await tapTwice((await cellsOf(page, 2, 4))(1, 3));
    await tapTwice(await middleOf(button(page, 'Add column')));
    await button(page, 'Add sky').tap();
    expect(await levelBody(page)).toBe('------/M-gF--/XXXX--');

    const view = await board(page).boundingBox();
    expect((await button(page, 'Add column').boundingBox()).x).toBeGreaterThanOrEqual(
      view.x + view.width,
    );
    await tapTwice(await middleOf(button(page, 'Play')));
    await button(page, 'Pause').tap();
    await page.goBack();
    await expect(board(page)).toBeVisible();
  });
});

test('an empty level offers the examples, and the page reopens the latest level', async ({
  page,
}) => {
  await openMaker(page);
  await page.setViewportSize({ width: 390, height: 780 });
  await button(page, 'A tower').click();
  await expect(page.getByText('40 rows × 14 columns', { exact: true })).toBeVisible();
  await button(page, 'See examples').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(16);
  await page.getByRole('button', { name: 'Goomba Hills' }).click();
  await expect(page.getByText(/^Row \d+, column \d+: Mario$/)).toBeVisible();
  await button(page, 'Level settings').click();
  await choose(page, 'High');
  await expectSaved(page);
  const id = idOf(page);

  await openMaker(page);
  expect(idOf(page)).toBe(id);
  await button(page, 'Level settings').click();
  await expect(page.getByRole('radio', { name: 'High' })).toBeChecked();
  await page.keyboard.press('Escape');
  await chooseFromMore(page, 'Open an example');
});

test('the longest list scrolls to its last object, and the minimap crosses the widest board', async ({
  page,
}) => {
  await openMaker(page, '-'.repeat(2_048));
  await load(page, 'Coin', 299_999);
  await load(page, 'Koopa', 1, 'Last');
  await expect(page.getByLabel('Name of object 300,000, Koopa')).toBeInViewport();
  await load(page, 'Coin');
  await expect(page.getByRole('alert')).toContainText('at most 300,000 objects');

  const map = page.getByRole('img', { name: 'Map of the level' });
  // A pixel of the map is several columns, so only a drag past its end is sure to reach the last.
  await map.hover();
  const [middle, height] = await middleOf(map);
  await drag(page, [middle, height], [middle + 300, height]);
  await expect(board(page).getByText('2048', { exact: true })).toBeInViewport();

  // Zooming keeps the cell under the pointer where it is.
  await expect(board(page).getByText('2026', { exact: true })).toBeVisible();
  const [x, y] = await middleOf(board(page).getByText('2040', { exact: true }));
  await page.mouse.move(x, y + 32);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await expect(board(page).getByText('2026', { exact: true })).toBeHidden();
  await page.mouse.move(x + 1, y + 32);
  await expect(page.getByText('Row 1, column 2040: empty')).toBeVisible();
});
