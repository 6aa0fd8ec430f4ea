import { t } from '../../../i18n/levels/game-maker';
import { t as library } from '../../../i18n/library';
import type { IncomingLevel } from '../../../worker/levels/campaign/service';
import { describe, describeAll } from '../../library/problems';
import { readAsking } from '../../questions/read-asking';

interface LevelFiles {
  readonly levels: IncomingLevel[];
  readonly notices: string;
  readonly refusals: string;
}

/** Reads files as "Open file" does, in the order of their names, and stores none of them. */
export async function readLevelFiles(files: readonly File[]): Promise<LevelFiles> {
  const levels: IncomingLevel[] = [];
  const [notices, refusals]: [string[], string[]] = [[], []];
  const inOrder = files.toSorted((a, b) => a.name.localeCompare(b.name, [], { numeric: true }));
  for (const file of inOrder) {
    const read = await readAsking(
      file,
      files.filter((other) => other !== file),
      false,
    );
    if (!read.ok) {
      refusals.push(`${library.notOpened(file.name)} ${await describe(read.problem)}`);
      if (read.problem.code === 'cancelled') break;
    } else if ('entry' in read.value && read.value.entry.kind === 'levels') {
      const { entry, snapshot, notices: own } = read.value;
      levels.push({ title: entry.title, chunks: snapshot.chunks });
      if (own.length > 0) notices.push(library.aboutFile(file.name, await describeAll(own)));
    } else refusals.push(t.notALevel(file.name));
  }
  return { levels, notices: notices.join(' '), refusals: refusals.join(' ') };
}
