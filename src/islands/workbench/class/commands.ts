import { wordToolReport } from '../../../i18n/registry';
import { t } from '../../../i18n/workbench/practice';
import { say } from '../../../i18n/workbench/verdicts';
import type {
  AssignmentResult,
  AssignmentService,
} from '../../../worker/workbench/assignment-service';
import type { ExerciseTitle } from '../../../worker/workbench/practice/classroom';
import type { DocumentHandle } from '../../engine/document-handle';
import type { Remote } from '../../engine/remote';
import { refuse } from '../../ui/toasts';

export type AssignmentDoc = DocumentHandle<'assignments'>;

/** Resolves to whether the command was done. If not, it has said why. */
export async function edit<Value>(
  doc: AssignmentDoc,
  command: (service: Remote<AssignmentService>) => Promise<AssignmentResult<Value>>,
  onDone?: (value: Value) => void,
): Promise<boolean> {
  const result = await doc.edit(command);
  if (result.ok) onDone?.(result.value);
  else refuse(await wordToolReport('assignments', result.problem));
  return result.ok;
}

export function sayTitle({ structure, topic, level }: ExerciseTitle): string {
  return `${say(structure)} · ${t.atLevel(say(topic), level)}`;
}
