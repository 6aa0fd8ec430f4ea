/** Which earlier versions go. Every list here has the latest first. A named version never goes. */
import { groupLists } from '../../domain/grouped-by';
import { isShared, type Version } from './record';

const DAY_MS = 24 * 60 * 60 * 1_000;
const ALL_KEPT_DAYS = 7;
const DAILY_KEPT_DAYS = 60;
const MOST_RECENT = 100;

/** Combining needs these, however old they are: so many of each reason. */
const SHARED_KEPT = 20;

const isUnnamed = ({ reason }: Version): boolean => reason !== 'named';

/** All of the last week stay, then the last of each day, then the last of each month. */
function agedOut(ofDocument: readonly Version[], now: number): Version[] {
  const needed = new Set(
    groupLists(ofDocument.filter(isShared), ({ reason }) => reason).flatMap((some) =>
      some.slice(0, SHARED_KEPT),
    ),
  );
  const others = ofDocument.filter((version) => !needed.has(version));
  const older = others.filter(
    ({ time }, index) => index >= MOST_RECENT || now - time > ALL_KEPT_DAYS * DAY_MS,
  );
  const periodOf = ({ time }: Version): string =>
    new Date(time).toISOString().slice(0, now - time > DAILY_KEPT_DAYS * DAY_MS ? 7 : 10);
  return groupLists(older, periodOf).flatMap((some) => some.slice(1));
}

/** The versions of each archive that holds no named one, in the order in which they are dropped. */
function byWorth(all: readonly Version[]): Version[][] {
  const archives = groupLists(
    all.filter(({ archive }) => archive),
    ({ archive }) => archive?.id,
  );
  return archives
    .filter((versions) => versions.every(isUnnamed))
    .reverse()
    .sort((one, other) => Number(one.some(isShared)) - Number(other.some(isShared)));
}

export function surplus(all: readonly Version[], now: number, mostBytes: number): Version[] {
  const ofDocuments = groupLists(all.filter(isUnnamed), ({ document }) => document);
  const gone = new Set(ofDocuments.flatMap((versions) => agedOut(versions, now)));
  const archives = byWorth(all.filter((version) => !gone.has(version)));
  const bytesOf = ([first]: readonly Version[]): number => first?.archive?.bytes ?? 0;
  let bytes = archives.reduce((sum, versions) => sum + bytesOf(versions), 0);
  for (const versions of archives) {
    if (bytes <= mostBytes) break;
    bytes -= bytesOf(versions);
    for (const version of versions) gone.add(version);
  }
  return [...gone];
}

/** What gives way next on a full disk: the automatic versions, and after them the shared ones. */
export function expendable(all: readonly Version[]): Version[] {
  const archives = byWorth(all);
  const automatic = archives.filter((versions) => !versions.some(isShared));
  return (automatic.length > 0 ? automatic : archives).flat();
}
