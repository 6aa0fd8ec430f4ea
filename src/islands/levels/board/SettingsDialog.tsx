import { For, Show, type JSX } from 'solid-js';

import { jumpHints, settingsText } from '../../../i18n/levels/dialogs';
import { t } from '../../../i18n/levels/editor';
import { Dialog } from '../../ui/Dialog';
import { Segmented } from '../../ui/Segmented';
import { useEditor } from '../editor/editor';
import styles from './dialogs.module.css';

type Name = keyof typeof settingsText;

function optionsOf(name: Name): { value: string; label: string }[] {
  return Object.entries(settingsText[name].values).map(([value, label]) => ({ value, label }));
}

/** Each choice takes effect at once, and sends only itself. */
export default function SettingsDialog(props: { readonly onClose: () => void }): JSX.Element {
  const editor = useEditor();
  return (
    <Dialog title={t.board.settings} onClose={props.onClose}>
      <For each={Object.keys(settingsText) as Name[]}>
        {(name) => (
          <div class={styles.setting}>
            <h3>{settingsText[name].label}</h3>
            <Segmented
              label={settingsText[name].label}
              options={optionsOf(name)}
              value={editor.level().settings[name]}
              onChange={(value) =>
                void editor.edit((service) => service.configure({ [name]: value }))
              }
            />
            <Show when={name === 'jump'}>
              <p class={styles.note}>{jumpHints[editor.level().settings.jump]}</p>
            </Show>
          </div>
        )}
      </For>
    </Dialog>
  );
}
