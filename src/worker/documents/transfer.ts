import { backUp, restore, type Backup, type Restored } from './backup';
import { isBackup } from './backup-file';
import { admit, unsavedSession, type Arrival } from './desk';
import { readLink } from './link';
import { readFile, readText } from './reading';

export async function openFile(file: File): Promise<Arrival | Restored> {
  return (await isBackup(file)) ? restore(file) : admit(await readFile(file));
}

export async function openLink(fragment: string): Promise<Arrival> {
  const { title, text } = await readLink(fragment);
  return admit(await readText(text, title));
}

export function backUpEverything(): Promise<Backup> {
  const session = unsavedSession();
  return backUp(session && { entry: session.keeper.entry, content: session.content });
}
