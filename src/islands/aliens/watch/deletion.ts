import { createEffect, on, onCleanup } from 'solid-js';
import { t } from '../../../i18n/aliens/roster';
import { reports } from '../../../i18n/aliens/reports';
import { word } from '../../../i18n/wording';
import { dismiss, notices, notify, refuse, type Toast } from '../../ui/toasts';
import { useRoster } from '../context';

/** Returns the command that deletes an alien and offers to bring it back. */
export function createDeletion(): (name: string) => void {
  const { doc, show } = useRoster();
  let offer: Toast | undefined;
  // Withdraw the offer at the next change, or its undo would undo that change instead.
  const withdraw = (): void => dismiss(offer);
  createEffect(on(doc.version, withdraw));
  onCleanup(withdraw);

  async function remove(name: string): Promise<void> {
    const result = await doc.edit((service) => service.remove(name));
    if (!result.ok) {
      refuse(word(reports, result.problem));
      return;
    }
    const position = result.value;
    await doc.settle();
    async function run(): Promise<void> {
      await doc.undoOrRedo('undo');
      show(position);
    }
    notify(t.deleted(name), { action: { label: t.bringBack, run } });
    offer = notices().at(-1);
  }

  return (name) => void remove(name);
}
