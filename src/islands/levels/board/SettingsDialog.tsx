import { ArrowLeft, ArrowRight } from 'lucide';
import { Show, type JSX } from 'solid-js';
import { SETTING_VALUES, type Settings } from '../../../domain/levels/constants';
import { t } from '../../../i18n/levels';
import { settingsText } from '../../../i18n/levels/dialogs';
import { Dialog } from '../../ui/Dialog';
import { Segmented } from '../../ui/Segmented';
import { useEditor } from '../editor/editor';
import styles from './dialogs.module.css';

const JUMPS = SETTING_VALUES.jump.map((value) => ({ value, label: settingsText.jumps[value] }));

const DIRECTIONS = [
  { value: 'left', label: settingsText.directions.left, icon: ArrowLeft },
  { value: 'right', label: settingsText.directions.right, icon: ArrowRight },
] as const;

export default function SettingsDialog(props: { readonly onClose: () => void }): JSX.Element {
  const editor = useEditor();
  const settings = (): Settings => editor.level().settings;
  const configure = (changed: Partial<Settings>): void =>
    void editor.edit((service) => service.configure(changed));

  return (
    <Dialog title={t.board.settings} onClose={props.onClose}>
      <div class={styles.setting}>
        <h3>{settingsText.jump}</h3>
        <Segmented
          label={settingsText.jump}
          options={JUMPS}
          value={settings().jump}
          onChange={(jump) => configure({ jump })}
        />
        <p class={styles.note}>{settingsText.jumpHints[settings().jump]}</p>
      </div>
      <div class={styles.setting}>
        <h3>{settingsText.enemies}</h3>
        <Segmented
          label={settingsText.enemies}
          options={DIRECTIONS}
          value={settings().enemies}
          onChange={(enemies) => configure({ enemies })}
        />
      </div>
      <Show when={editor.level().hasRun}>
        <p class={styles.note}>{settingsText.dropsRun}</p>
      </Show>
    </Dialog>
  );
}
