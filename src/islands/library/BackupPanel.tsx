import { Archive } from 'lucide';
import { createSignal, type JSX } from 'solid-js';
import { t } from '../../i18n/library';
import { engine } from '../engine/engine';
import { Button } from '../ui/Button';
import { fileName, saveFile } from '../ui/files';
import { notify } from '../ui/toasts';
import { runInFileWorker } from './file-worker';
import { formatMoment } from './listing';
import { askForPersistence, isPersistent, lastBackup, noteBackup } from './persistence';
import { explain } from './problems';

export function BackupPanel(): JSX.Element {
  const [isBusy, setIsBusy] = createSignal(false);
  const last = (): string => {
    const { moment, wasShared } = lastBackup();
    return moment ? t.lastBackup(formatMoment(moment), wasShared) : t.noBackup;
  };
  askForPersistence();

  async function backUp(): Promise<void> {
    setIsBusy(true);
    const work = engine
      .run((api) => api.unsavedDocument())
      .then((unsaved) => runInFileWorker(t.backingUp, (api) => api.backUp(unsaved)));
    const result = await work.finally(() => setIsBusy(false));
    if (!result.ok) return explain(result.problem);
    const { file } = result.value;
    // The Swedish locale gives the local date as year-month-day, which sorts well.
    const name = fileName(`${t.backupName} ${new Date().toLocaleDateString('sv')}`, 'txt');
    const delivery = await saveFile(new File([file], name, { type: file.type }));
    if (delivery === 'cancelled') return;
    noteBackup(delivery === 'shared');
    const gaps = t.notWhole(result.value).join(' ').trim();
    if (gaps) notify(gaps, { lasting: true });
  }

  return (
    <div class="card stack">
      <div class="row spread">
        <strong>{last()}</strong>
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
