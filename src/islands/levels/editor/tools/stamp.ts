import { pasteAt } from '../clipboard';
import { aimed } from './aim';

/** Pastes wherever it is pressed, as often as wanted. */
export const stamp = aimed((_, corner) => ({ type: 'paste', corner }), pasteAt);
