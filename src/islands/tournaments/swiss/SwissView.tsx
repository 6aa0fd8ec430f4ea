import { FileText } from 'lucide';
import { Show, untrack, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments/swiss/board';
import { fileName, saveFile } from '../../ui/files';
import { useMenuItems } from '../../workspace/tool';
import { useStage, useTournament } from '../context';
import { RoundPanel } from './RoundPanel';
import styles from './RoundPanel.module.css';
import { SwissStandings } from './SwissStandings';

export default function SwissView(): JSX.Element {
  const { doc } = useTournament();
  const { id } = untrack(useStage('swiss'));
  const status = doc.view(({ swiss }) => swiss.status(id));

  async function exportTrf(): Promise<void> {
    const { title } = doc.status();
    const text = await doc.ask(({ swiss }) => swiss.trf(id, title));
    if (text)
      await saveFile(
        new File([text], fileName(title, 'trf'), { type: 'application/octet-stream' }),
      );
  }
  useMenuItems(() => [{ label: t.actions.trf, icon: FileText, run: exportTrf }]);

  return (
    <Show when={status()}>
      {(known) => (
        <div class={styles.panels}>
          <RoundPanel status={known()} />
          <SwissStandings status={known()} />
        </div>
      )}
    </Show>
  );
}
