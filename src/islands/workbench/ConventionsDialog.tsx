import { Show, type JSX } from 'solid-js';
import type { StructureName } from '../../domain/structures/registry';
import { t } from '../../i18n/workbench/bench';
import type { BenchOverview, SetupView } from '../../worker/workbench/views';
import { Dialog } from '../ui/Dialog';
import { Select } from '../ui/Select';
import { edit, type BenchDoc } from './commands';
import styles from './dialogs.module.css';
import { namedOptions } from './options';
import { SetupFields } from './SetupFields';

interface ConventionsDialogProps {
  readonly doc: BenchDoc;
  readonly overview: BenchOverview;
  readonly onClose: () => void;
}

/** Each change is made at once, and the list is run again under it. */
export default function ConventionsDialog(props: ConventionsDialogProps): JSX.Element {
  return (
    <Dialog title={t.conventions} wide onClose={props.onClose}>
      <div class={styles.setups}>
        <section aria-label={t.structure}>
          <div class="field">
            {t.structure}
            <h3>
              {
                props.overview.structures.find(
                  ({ name }) => name === props.overview.setups[0].structure,
                )?.label
              }
            </h3>
          </div>
          <Setup doc={props.doc} side={0} setup={props.overview.setups[0]} />
        </section>
        <section aria-label={t.beside}>
          <label class="field">
            {t.beside}
            <Select<StructureName | ''>
              label={t.beside}
              options={[
                { value: '', label: t.nothingBeside },
                ...namedOptions(props.overview.companions),
              ]}
              value={props.overview.setups[1]?.structure ?? ''}
              onChange={(name) =>
                edit(props.doc, (service) => service.chooseBeside(name || undefined))
              }
            />
          </label>
          <Show when={props.overview.setups[1]}>
            {(second) => <Setup doc={props.doc} side={1} setup={second()} />}
          </Show>
        </section>
      </div>
    </Dialog>
  );
}

function Setup(props: {
  readonly doc: BenchDoc;
  readonly side: number;
  readonly setup: SetupView;
}): JSX.Element {
  return (
    <SetupFields
      setup={props.setup}
      draftKey={String(props.side)}
      onPreset={(book) => edit(props.doc, (service) => service.choosePreset(props.side, book))}
      onSet={(name, value) =>
        edit(props.doc, (service) => service.setConvention(props.side, name, value))
      }
    />
  );
}
