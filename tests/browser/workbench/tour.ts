import { t as inside } from '../../../src/i18n/inside/panel';
import { t } from '../../../src/i18n/workbench/bench';

export async function atTheBench(page, visitor) {
  const { inspect, press, open, close } = visitor;
  const nodes = page.locator('svg .node');
  await visitor.visit('structures/');
  await inspect('bench-empty', page.getByRole('group', { name: t.others }), { isFresh: true });
  await press(t.example);
  await nodes.first().waitFor();
  await press(inside.back);
  await press(t.asText);
  await inspect('bench-step', page.getByRole('textbox', { name: t.asText }));
  await open(t.fill, 'bench-fill');
  await close();
  await open(t.change, 'bench-change');
  await close();
  await open(t.sideBySide, 'bench-conventions');
  await close();
  await inspect('bench-side-by-side', page.getByRole('textbox', { name: t.secondText }));
  await press(t.growth);
  await inspect('bench-growth', page.getByRole('button', { name: t.measureAgain }));
  await close();
  await press(t.sheet);
  await inspect('bench-sheet', page.getByRole('figure'));
}
