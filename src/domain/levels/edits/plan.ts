import type { Result } from '../../result';
import type { Move } from '../change';
import type { EditProblem } from '../reports';

/**
 * The moves that carry out an edit, or why it cannot be made. Planning changes nothing, so a
 * refused edit leaves no trace. No moves means that there is nothing to do.
 */
export type Plan = Result<Move[], EditProblem>;
