import { t as assignment } from '../../../src/i18n/workbench/assignment';
import { t as bench } from '../../../src/i18n/workbench/bench';
import { t } from '../../../src/i18n/workbench/practice';
import { expectSaved, openFile } from '../support/test';

export async function practising(page, visitor) {
  const { inspect, press, hand } = visitor;
  const spots = page.getByRole('group', { name: t.drawing }).getByRole('button');
  await visitor.visit('structures/?example');
  await press(bench.exercises);
  await inspect('practice-topics', page.getByRole('region', { name: t.suggested }));
  await press(t.start);
  await hand.press(spots.first());
  await press(t.showStep);
  await inspect('practice-step', page.getByText(t.shown));
}

export async function teaching(page, visitor) {
  const { inspect, press, pick, type } = visitor;
  await visitor.visit('structures/class/');
  await inspect('assignment-plan', page.getByRole('table'), { isFresh: true });
  await expectSaved(page);
  await openFile(page, 'tests/fixtures/workbench/assignment-1.txt');
  await page.getByRole('table', { name: assignment.views.marks }).waitFor();
  await openFile(page, 'tests/fixtures/workbench/hand-in-1.txt');
  await inspect('assignment-marks', page.getByRole('region', { name: assignment.toLookAt }), {
    isFresh: true,
  });
  await pick(assignment.views.plan);
  await inspect('assignment-shared', page.getByText(assignment.givenOut));
  await pick(assignment.views.sheets);
  await inspect('assignment-worksheets', page.getByRole('article'));
  await pick(assignment.views.student);
  await type(assignment.yourName, 'Ana');
  await inspect('assignment-name', page.getByText(assignment.nameHint));
  await press(t.start);
  await inspect('assignment-paper', page.getByRole('button', { name: assignment.handIn }));
}
