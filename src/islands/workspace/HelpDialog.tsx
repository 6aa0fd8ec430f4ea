import { For, type JSX } from 'solid-js';
import { t } from '../../i18n/workspace';
import { Dialog } from '../ui/Dialog';
import styles from './HelpDialog.module.css';
import type { ToolHelp } from './tool';

interface HelpDialogProps {
  readonly help: ToolHelp;
  readonly onClose: () => void;
}

export default function HelpDialog(props: HelpDialogProps): JSX.Element {
  return (
    <Dialog title={t.help} wide forReading onClose={props.onClose}>
      <div class={styles.help}>
        <ul>
          <For each={[...props.help.tips, ...t.tips]}>{(tip) => <li>{tip}</li>}</For>
        </ul>
        <section>
          <h3>{t.shortcutsTitle}</h3>
          <dl>
            <For each={[...(props.help.shortcuts ?? []), ...t.shortcuts]}>
              {([keys, action]) => (
                <>
                  <dt>
                    <kbd>{keys}</kbd>
                  </dt>
                  <dd>{action}</dd>
                </>
              )}
            </For>
          </dl>
        </section>
      </div>
    </Dialog>
  );
}
