import type { Result } from '../../domain/result';
import type { Notice, Problem } from '../../worker/problems';
import { clearRefusal, notify, refuse } from '../ui/toasts';

/** The sentences are many and rarely needed, so they load on demand. */
export async function describe(problem: Problem | Notice): Promise<string> {
  return (await import('../../i18n/problems')).describeProblem(problem);
}

export async function describeAll(notices: readonly (Notice | Problem)[]): Promise<string> {
  return (await Promise.all(notices.map(describe))).join(' ');
}

/** Says why something was not done, after `lead`. The user's own cancelling is no cause for alarm. */
export async function explain(problem: Problem, lead = ''): Promise<void> {
  const say = problem.code === 'cancelled' ? notify : refuse;
  say(`${lead} ${await describe(problem)}`.trimStart());
}

/** Shows a failure as a refusal. Resolves to whether the work succeeded. */
export async function succeeded(work: Promise<Result<unknown, Problem>>): Promise<boolean> {
  clearRefusal();
  const result = await work;
  if (!result.ok) await explain(result.problem);
  return result.ok;
}
