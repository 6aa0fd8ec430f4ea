/**
 * Lets Back end a mode, such as a game, instead of leaving the document. A mode adds one entry to
 * the history, with the same address. If the mode ends in another way the entry stays, for the next
 * mode to use or for Back to skip: removing it would race with the navigation that may follow.
 */
import { onCleanup } from 'solid-js';

const modes: (() => void)[] = [];

function addEntry(): void {
  if (history.state === 'mode') return;
  history.replaceState('before-mode', '');
  history.pushState('mode', '');
}

/** While the calling component lives, Back calls `end`, which should remove that component. */
export function endOnBack(end: () => void): void {
  addEntry();
  modes.push(end);
  onCleanup(() => modes.splice(modes.indexOf(end), 1));
}

/** Call it when Back or Forward stays on the same document. Back then ends the newest mode. */
export function followHistoryWithinDocument(): void {
  if (history.state !== 'before-mode') return;
  const end = modes.at(-1);
  if (modes.length > 1) addEntry();
  if (end) end();
  else history.back();
}
