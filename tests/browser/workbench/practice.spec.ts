import { assignmentIn, handInOf, slipsOn } from '../../unit/domain/workbench/practice/classroom';
import {
  button,
  downloaded,
  expect,
  expectSaved,
  exported,
  openDocument,
  openFile,
  test,
} from '../support/test';

const answer = (page) => page.getByRole('textbox', { name: 'Your answer' });
const reply = (page) => page.getByRole('status').filter({ hasText: /^(Right|Not yet)/ });

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'reduce' }));

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: { width: 820, height: 1180 } });

  test('a student makes the usual AVL mistakes by touch, and is led to get it right', async ({
    page,
  }) => {
    const tap = (name) => page.getByRole('button', { name }).tap();
    await page.goto('structures/');
    await openDocument(page, {
      name: 'a.txt',
      content: 'recreo workbench 1\nstructure: avl\ninsert 50 20\ninsert 30\nend',
    });
    await tap('Practise this');
    await tap('Put 30: right of 20');
    await tap('Check');
    await expect(reply(page)).toHaveText(/^Not yet\. 50 is out of balance/);
    await tap('50, root');
    await tap('Rotate right');
    await tap('Check');
    await expect(reply(page)).toContainText(
      'a single rotation, but 30 is an inner grandchild of 50',
    );
    await tap('Take back');
    await tap('20, left of 50');
    await tap('Rotate left');
    await tap('50, root');
    await tap('Rotate right');
    await expect(answer(page)).toHaveValue('30(20 50)');
    await tap('Check');
    await expect(reply(page)).toHaveText(/^Right/);

    await answer(page).fill('30(20');
    await answer(page).press('Enter');
    await expect(reply(page)).toContainText('cannot be read at its end');

    await tap('Exercises');
    await page
      .getByRole('group', { name: /double rotation/ })
      .getByRole('button', { name: 'Level 1' })
      .tap();
    await tap('Show the step');
    await tap('Next exercise');
    await expect(page.getByRole('heading', { name: /double rotation, level 1/ })).toBeVisible();
    await page.reload();
    await tap('Exercises');
    await expect(page.getByRole('region', { name: 'Up next' })).toContainText(
      'double rotation, level 1',
    );
  });
});

test('a teacher sets an assignment, a student answers it from the link, and the files are marked', async ({
  page,
  browser,
}) => {
  await page.goto('structures/?example');
  await button(page, 'Exercises').click();
  await button(page, 'Set an assignment').click();
  for (const [topic, count] of [
    ['Insertion with a single rotation', '0'],
    ['Insertion with a double rotation', '2'],
    ['Deletion', '0'],
  ]) {
    await page.getByRole('textbox', { name: `How many: ${topic}` }).fill(count);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByText('2 exercises for each student')).toBeVisible();
  await expect(page.getByText('This is for practice')).toBeVisible();
  await expectSaved(page);
  const { plan } = assignmentIn(await exported(page));
  await button(page, 'Share with the class').click();
  const link = page.getByRole('dialog').getByRole('textbox');
  await expect(link).toHaveValue(/#recreo/);

  const student = await (
    await browser.newContext({ serviceWorkers: 'block', locale: 'en' })
  ).newPage();
  await student.goto(await link.inputValue());
  await page.keyboard.press('Escape');
  await student.getByRole('textbox', { name: 'Your name' }).fill('=Zoe');
  await button(student, 'Start').click();
  await student.getByRole('button', { name: /^1\. AVL/ }).click();
  await answer(student).fill(/1\.1: (.*)/.exec(await handInOf(plan, '=Zoe'))[1]);
  await button(student, 'Check').click();
  await expect(reply(student)).toHaveText(/^Right/);
  await student.reload();
  await expect(student.getByRole('textbox', { name: 'Your name' })).toHaveValue('=Zoe');
  await button(student, 'Start').click();
  await button(student, 'Hand in').click();
  await expect(student.getByRole('dialog').getByRole('textbox')).toHaveValue(/#recreo/);
  const file = await downloaded(student, () =>
    student.getByRole('button', { name: /^(Save|Download).* file/ }).click(),
  );
  await student.context().close();

  const ana = await handInOf(plan, 'Ana', slipsOn('single-for-double'));
  await openFile(page, [
    { name: file.name, content: file.bytes },
    { name: 'empty.txt', content: '' },
    { name: 'torn.txt', content: 'recreo hand-in 1\nfo' },
    { name: 'ana.txt', content: ana },
    { name: 'ana again.txt', content: await handInOf(plan, 'Ana') },
    { name: 'cut.txt', content: (await handInOf(plan, 'Bo')).slice(0, -9) },
    { name: 'old.txt', content: await handInOf({ ...plan, seed: plan.seed + 1 }, 'Cai') },
  ]);
  const notes = page.getByRole('region', { name: 'Answers to look at' }).getByRole('listitem');
  await expect(notes).toHaveText([
    /empty\.txt/,
    /torn.*cut off/,
    /second from this name/,
    /cut off/,
    /another assignment/,
  ]);
  await expect(page.getByRole('region', { name: 'Commonest mistakes' })).toContainText(
    'A single rotation where a double one is needed',
  );
  await button(page, 'It is another student’s').click();
  await expect(page.getByRole('rowheader', { name: 'Ana (2)' })).toBeVisible();
  await button(page, 'Undo').click();
  await button(page, 'Count this one').click();
  await expect(notes).toHaveCount(4);
  const csv = await downloaded(page, () => button(page, 'Save as CSV').click());
  expect(csv.bytes.toString().split('\r\n').slice(1)).toEqual(["'=Zoe,1,1,", 'Ana,2,1,1', '']);

  await page.getByRole('radio', { name: 'Worksheets' }).first().check();
  await expect(page.getByRole('article').getByRole('heading', { level: 2 })).toHaveText([
    /Version A/,
    /Version B/,
    /^Answer key.*Version A/,
    /^Answer key.*Version B/,
  ]);

  await page.getByRole('radio', { name: 'Exercises' }).check();
  const count = page.getByRole('textbox', { name: 'How many: Insertion with a double rotation' });
  await expect(count).toBeDisabled();
  await button(page, 'Change a copy').click();
  await expect(count).toBeEnabled();
  await expect(count).toHaveValue('2');
});
