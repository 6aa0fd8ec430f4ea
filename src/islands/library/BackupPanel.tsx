import { Archive } from 'lucide';
import { createResource, createSignal, type JSX } from 'solid-js';
import { t } from '../../i18n/library';
import { Button } from '../ui/Button';
import { fileName, saveFile } from '../ui/files';
import { recall, remember } from '../ui/preferences';
import { notify } from '../ui/toasts';
import { runCancellable } from './cancellable';
import { formatMoment } from './listing';
import { askForPersistence } from './persistence';
import { explain } from './problems';

export function BackupPanel(): JSX.Element {
  const [last, setLast] = createSignal(Number(recall('lastBackup')));
  const [isBusy, setIsBusy] = createSignal(false);
  const [isPersistent] = createResource(askForPersistence);

  async function backUp(): Promise<void> {
    setIsBusy(true);
    const work = runCancellable(t.backingUp, (api, checkpoint) => api.backUp(checkpoint));
    const result = await work.finally(() => setIsBusy(false));
    if (!result.ok) return explain(result.problem);
    const { file, leftOut } = result.value;
    // Swedish writes the local date as year-month-day, which sorts.
    const name = fileName(`${t.backupName} ${new Date().toLocaleDateString('sv')}`, 'txt');
    if (!(await saveFile(new File([file], name, { type: file.type })))) return;
    remember('lastBackup', String(setLast(Date.now())));
    if (leftOut > 0) notify(t.leftOut(leftOut), { lasting: true });
  }

  return (
    <div class="card stack">
      <div class="row spread">
        <strong>{last() ? t.lastBackup(formatMoment(last())) : t.noBackup}</strong>
        <Button variant="primary" icon={Archive} disabled={isBusy()} onClick={() => void backUp()}>
          {isBusy() ? t.backingUp : t.backUp}
        </Button>
      </div>
      <p class="muted">
        {isPersistent() ? t.persistent : t.notPersistent} {t.howToRestore}
      </p>
    </div>
  );
}
