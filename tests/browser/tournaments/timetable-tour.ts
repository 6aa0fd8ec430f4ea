import { t as qr } from '../../../src/i18n/qr';
import { t as sharing } from '../../../src/i18n/sharing';
import { analysis } from '../../../src/i18n/tournaments/analysis';
import { t } from '../../../src/i18n/tournaments/board';
import { hallWords } from '../../../src/i18n/tournaments/hall';
import { timetableWords as words } from '../../../src/i18n/tournaments/timetable';
import { t as workspace } from '../../../src/i18n/workspace';
import { expect, expectSaved, openDocument } from '../support/test';
import { CLUB_CUP } from './timetable-support';

export async function timetable(page, visitor) {
  const { inspect, press, open, close, hand } = visitor;
  await visitor.visit('tournaments/');
  await openDocument(page, CLUB_CUP);
  await press(t.actions.timetable);
  await press(words.form.options);
  await press(words.options.add.absences);
  await inspect('timetable-options', page.getByLabel(words.options.who, { exact: true }));
  await press(words.form.plan);
  await inspect('timetable-grid', page.locator('[data-match]'));

  await hand.press(page.locator('[data-match]').first());
  await inspect('timetable-match', visitor.modal);
  await close();
  await open(words.day.closure, 'timetable-closure');
  await close();
  await press(words.list);
  await inspect(
    'timetable-list',
    page.getByRole('table', { name: t.actions.timetable, exact: true }),
  );
  await press(t.actions.print);
  await inspect('timetable-sheet', page.locator('article table'));
  await expect(page.getByRole('article')).toContainText(words.trouble.leftOut(4));
  await press(analysis.print.back);

  await visitor.openMenu(workspace.more);
  await press(qr.title);
  await press(sharing.linkForHere);
  await inspect('qr-code', visitor.modal.getByRole('img'));

  await expectSaved(page);
  await page.goto(`${page.url()}&display`);
  await expect(page.getByText(hallWords.playing)).toBeVisible();
  await inspect('display', page.getByRole('table'), { isFresh: true });
}
