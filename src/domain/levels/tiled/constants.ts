import { LIMITS } from '../../constants';

/** The properties of a map that we wrote, besides one for each of the level's settings. */
export const OWN = { version: 'recreo', title: 'name', rest: 'recreo-list-and-runs' } as const;

export const OWN_VERSION = 1;

/** What all the layers and shapes of a map may cover together: as ids, the size of the largest file. */
export const MOST_CELLS = LIMITS.fileBytes / 4;

/** The rows of "Check the layers". */
export const MOST_SOURCES = 500;
