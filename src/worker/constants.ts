/** The BroadcastChannel on which every write to the library is announced. */
export const LIBRARY_CHANNEL = 'recreo-library';

/** Where the service worker leaves what the system's share sheet sent. */
export const SHARED_CACHE = 'recreo-shared';
