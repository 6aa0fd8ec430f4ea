import { Ban, CircleCheck, Hourglass } from 'lucide';
import type { Verdict } from '../../../domain/levels/check/check';

/** A verdict on a level that has its hero and its castle. */
export type KnownVerdict = Exclude<Verdict, { type: 'incomplete' }>;

export const VERDICT_ICONS = { clearable: CircleCheck, impossible: Ban, undecided: Hourglass };

export function settledVerdict(verdict: Verdict | undefined): KnownVerdict | undefined {
  return verdict?.type === 'incomplete' ? undefined : verdict;
}
