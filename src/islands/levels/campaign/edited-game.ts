/** A game opens on its title screen, unless it is the one that this tab was editing. */
import { recall, remember } from '../../ui/preferences';

const KEY = 'edited-game';
const NEXT = 'next';

export function setEditedGame(id: string): void {
  remember(KEY, id, 'sessionStorage');
}

export function editNextGame(): void {
  setEditedGame(NEXT);
}

export function isEditedGame(id: string): boolean {
  return [id, NEXT].includes(recall(KEY, 'sessionStorage') ?? '');
}
