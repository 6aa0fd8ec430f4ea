import { createMemo, For, Show, untrack, type JSX } from 'solid-js';
import type { AlienFace, Profile } from '../../../domain/aliens/alien';
import { ATTRIBUTE_RANGE, ATTRIBUTES, LOOK_PARTS } from '../../../domain/aliens/constants';
import type { AlienLook } from '../../../domain/aliens/stored/schema';
import { reports } from '../../../i18n/aliens/reports';
import { t } from '../../../i18n/aliens/roster';
import { word } from '../../../i18n/wording';
import type { AlienFields } from '../../../worker/aliens/editing';
import type { AlienView } from '../../../worker/aliens/views';
import { Dialog } from '../../ui/Dialog';
import { NumberField, TextField } from '../../ui/form/fields';
import { createForm, Form } from '../../ui/form/Form';
import { notify, refuse } from '../../ui/toasts';
import { AttributeIcon } from '../art/AttributeIcon';
import { Creature } from '../art/Creature';
import { artOf } from '../art/look';
import { useRoster } from '../context';
import styles from './AlienDialog.module.css';
import { everyPart, LookPicker } from './LookPicker';

const BLANK: Profile = { name: '', intelligence: 10, strength: 10, speed: 10, endurance: 10 };

const RANGE = { min: ATTRIBUTE_RANGE.least, max: ATTRIBUTE_RANGE.most };

function fieldsOf(alien: Profile & AlienFace): AlienFields {
  const { name, intelligence, strength, speed, endurance, look } = alien;
  const parts = everyPart((part) => look?.[part] ?? null);
  return { name, intelligence, strength, speed, endurance, ...parts };
}

interface AlienDialogProps {
  /** The alien to edit. With none, the form registers a new one. */
  readonly alien: AlienView | undefined;
  readonly onClose: () => void;
}

export default function AlienDialog(props: AlienDialogProps): JSX.Element {
  const { doc, show } = useRoster();
  const opened = untrack(() => props.alien);
  const present = doc.view(async (service) => opened && service.withOrder(opened.order));
  // If another tab deletes it, the form keeps what it had, and saving says why it cannot.
  const alien = createMemo<AlienView | undefined>((before) => present() ?? before, opened);

  const form = createForm<AlienFields>({
    key: `alien ${opened?.order ?? 'new'}`,
    saved: () => fieldsOf(alien() ?? BLANK),
    save,
    onDone: () => props.onClose(),
    isCommand: !opened,
    labels: t.parts,
  });
  const name = createMemo(() => form.values().name.trim());
  const alike = doc.view(async (service) => (name() ? service.alike(name()) : []));
  const namesake = (): string | undefined =>
    alike()?.some((other) => other.name === name())
      ? undefined
      : alike()?.find((other) => other.order !== opened?.order)?.name;
  const total = (): number => ATTRIBUTES.reduce((sum, key) => sum + form.values()[key], 0);

  function look(): AlienLook {
    const chosen: AlienLook = { name: alien()?.look?.name ?? alien()?.name ?? name() };
    for (const part of LOOK_PARTS) {
      const choice = form.values()[part];
      if (choice !== null) chosen[part] = choice;
    }
    return chosen;
  }

  /**
   * A new alien's look comes from its name. Choosing one part fixes them all, so that typing more
   * of the name does not change the design.
   */
  function choose(choices: Partial<AlienFields>): void {
    const { parts } = artOf({ name: name(), look: look() });
    form.set(opened ? choices : { ...everyPart((part) => parts[part]), ...choices });
  }

  async function save(changes: Partial<AlienFields>, values: AlienFields): Promise<boolean> {
    const [edited, typed] = [alien(), name()];
    const [other] = await doc.ask(async (service) => (edited ? [] : service.alike(typed)));
    const result = await doc.edit((service) =>
      edited ? service.edit(edited.name, changes) : service.register(values),
    );
    if (!result.ok) {
      refuse(word(reports, result.problem));
      return false;
    }
    show(result.value);
    if (!edited) notify(other ? t.addedBeside(typed, other.name) : t.added(typed));
    return true;
  }

  return (
    <Dialog title={opened ? t.editAlien : t.add} wide onClose={props.onClose}>
      <Form form={form} action={t.save} onCancel={props.onClose}>
        <div class={styles.columns}>
          <div class={styles.identity}>
            <div class={styles.preview}>
              <Creature of={{ name: name(), look: look() }} />
            </div>
            <div>
              <TextField form={form} name="name" label={t.columns.name} autofocus />
              <p class={styles.note} role="status">
                <Show when={namesake()}>{(other) => <>{t.nearlyTaken(other())}</>}</Show>
              </p>
            </div>
          </div>
          <LookPicker look={look()} onChange={choose} />
          <div class={styles.figures}>
            <For each={ATTRIBUTES}>
              {(attribute) => (
                <div class={styles.attribute}>
                  <AttributeIcon of={attribute} />
                  <NumberField
                    {...RANGE}
                    form={form}
                    name={attribute}
                    label={t.columns[attribute]}
                  />
                  {/* The number beside it is the same control, for keyboards and screen readers. */}
                  <input
                    {...RANGE}
                    type="range"
                    tabindex="-1"
                    aria-hidden="true"
                    value={form.values()[attribute]}
                    onInput={(event) =>
                      form.set({ [attribute]: event.currentTarget.valueAsNumber })
                    }
                  />
                </div>
              )}
            </For>
            <strong>
              {t.columns.total}: {total()}
            </strong>
          </div>
        </div>
      </Form>
    </Dialog>
  );
}
