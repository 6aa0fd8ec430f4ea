import { expect, test } from 'vitest';
import { insideAliens, labelsOf } from '../inside/support';

test('Inside follows a battle: the sort, the recharge queue, the hash table and the tree', async () => {
  const { service, view } = await insideAliens();
  service.adventure.fight(0);
  await view('queue');
  const { place, power } = service.adventure.play(0, 'watch');
  const { name } = service.adventure.battle().squad[place];

  const queue = await view('queue');
  expect(labelsOf(queue)).toEqual([name]);
  const touched = queue.tabs.filter((tab) => tab.hasNews).map((tab) => tab.id);
  expect(touched).toEqual(['tree', 'hash-table', 'queue', 'sort']);
  expect(labelsOf(await view('sort'))[0]).toBe(`${name} (${power})`);
});
