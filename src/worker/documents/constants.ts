/** The BroadcastChannel on which every write to the library is announced. */
export const LIBRARY_CHANNEL = 'recreo-library';
