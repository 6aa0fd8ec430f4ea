import type { StructureName } from '../../domain/structures/registry';
import { wordToolReport } from '../../i18n/registry';
import { t } from '../../i18n/workbench/bench';
import type { BenchResult, WorkbenchService } from '../../worker/workbench/service';
import type { DocumentHandle } from '../engine/document-handle';
import type { Remote } from '../engine/remote';
import { opening } from '../library/incoming';
import { notify, refuse } from '../ui/toasts';

export type BenchDoc = DocumentHandle<'workbench'>;

/** Resolves to whether the command was done. If not, it has said why. */
export async function edit(
  doc: BenchDoc,
  command: (service: Remote<WorkbenchService>) => Promise<BenchResult>,
  beforeRefusing?: () => void,
): Promise<boolean> {
  const result = await doc.edit(command);
  if (result.ok) return true;
  beforeRefusing?.();
  refuse(await wordToolReport('workbench', result.problem));
  return false;
}

/**
 * Switches the list to another structure, if that has all the list's operations. Otherwise it
 * starts a new document, and leaves this one as it is.
 */
export async function chooseStructure(
  doc: BenchDoc,
  structure: StructureName,
  title: string,
  beforeMovingOn: () => unknown,
): Promise<void> {
  if (await doc.edit((service) => service.chooseStructure(structure))) return;
  const { createDocument } = await opening();
  beforeMovingOn();
  if (await createDocument('workbench', title, { structure })) notify(t.movedOn);
}
