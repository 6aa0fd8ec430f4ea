import { untrack } from 'solid-js';
import { carryEntrants, waitingEntrants, type ListedEntrant } from '../../library/entrants';
import { mayLeave, show } from '../../library/navigation';

/** As cells under headings, so that the details come along and no name is taken for a list. */
function listOf(participants: readonly ListedEntrant[]): string {
  const isPlain = participants.every(
    ({ name, rating, club, category }) =>
      (rating ?? club ?? category) === undefined && !/^[\d#•*·–-]|[,;:]/.test(name),
  );
  if (isPlain) return participants.map(({ name }) => name).join('\n');
  const rows = participants.map(({ name, rating, club, category }) =>
    [name, rating, club, category].join('\t'),
  );
  return ['name\trating\tclub\tcategory', ...rows].join('\n');
}

/** Goes to "New tournament" with these participants in its box. */
export async function startAgain(participants: readonly ListedEntrant[]): Promise<void> {
  if (!(await mayLeave())) return;
  carryEntrants(participants);
  show('tournaments');
}

export function takeNamesToReuse(): string | undefined {
  const entrants = untrack(waitingEntrants);
  carryEntrants(null);
  return entrants ? listOf(entrants) : undefined;
}
