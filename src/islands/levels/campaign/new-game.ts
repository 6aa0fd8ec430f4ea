import { nanoid } from 'nanoid';
import { t } from '../../../i18n/levels/game-maker';
import { opening } from '../../library/incoming';
import type { TitledSeed } from '../../workspace/tool';

export function newGame(): TitledSeed<'games'> {
  return { title: t.untitled, seed: { key: nanoid(10) } };
}

export async function createGame(): Promise<void> {
  const { title, seed } = newGame();
  await (await opening()).createDocument('games', title, seed);
}

export async function exampleGame(): Promise<TitledSeed<'games'>> {
  const { exampleLevel } = await import('../example');
  const levels = (['meadow', 'hills', 'springs', 'caves', 'keys'] as const).map(exampleLevel);
  return { title: t.exampleTitle, seed: { ...newGame().seed, levels } };
}
