import { backUp, restore, type Backup, type Restored } from './backup';
import { isBackup } from './backup-file';
import { pass, type Checkpoint } from './checkpoint';
import { admit, unsavedSession, type Arrival } from './desk';
import { readLink } from './link';
import { readFile, readText, type Draft } from './reading';

async function admitIfWanted(draft: Draft, checkpoint: Checkpoint): Promise<Arrival> {
  await pass(checkpoint, { isLast: true });
  return admit(draft);
}

export async function openFile(file: File, checkpoint: Checkpoint): Promise<Arrival | Restored> {
  if (await isBackup(file)) return restore(file, checkpoint);
  return admitIfWanted(await readFile(file), checkpoint);
}

export async function openLink(fragment: string, checkpoint: Checkpoint): Promise<Arrival> {
  const { title, text } = await readLink(fragment);
  return admitIfWanted(await readText(text, title), checkpoint);
}

export function backUpEverything(checkpoint: Checkpoint): Promise<Backup> {
  const session = unsavedSession();
  return backUp(checkpoint, session && { entry: session.keeper.entry, content: session.content });
}
