import type { Result } from '../../domain/result';
import type { Problem } from '../../worker/documents/problems';
import { refuse } from '../ui/toasts';

/** The sentences are many and rarely needed, so they load on demand. */
export async function describe(problem: Problem): Promise<string> {
  return (await import('../../i18n/problems')).describeProblem(problem);
}

/** Shows a failure as a refusal. Resolves to whether the work succeeded. */
export async function succeeded(work: Promise<Result<unknown, Problem>>): Promise<boolean> {
  const result = await work;
  if (!result.ok) refuse(await describe(result.problem));
  return result.ok;
}
