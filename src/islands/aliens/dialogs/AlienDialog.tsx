import { createSignal, For, untrack, type JSX } from 'solid-js';
import type { Profile } from '../../../domain/aliens/alien';
import { ATTRIBUTE_RANGE, ATTRIBUTES } from '../../../domain/aliens/constants';
import { t } from '../../../i18n/aliens';
import { reports } from '../../../i18n/aliens/reports';
import { word } from '../../../i18n/wording';
import type { AlienView } from '../../../worker/aliens/views';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { FormProblem } from '../../ui/FormProblem';
import { notify } from '../../ui/toasts';
import { useRoster } from '../context';
import { Emblem } from '../emblems/Emblem';
import styles from './dialogs.module.css';

const BLANK: Profile = { name: '', intelligence: 10, strength: 10, speed: 10, endurance: 10 };

interface AlienDialogProps {
  /** The alien to edit. With none, the form registers a new one. */
  readonly alien: AlienView | undefined;
  readonly onClose: () => void;
}

export default function AlienDialog(props: AlienDialogProps): JSX.Element {
  const { doc, show } = useRoster();
  const original = untrack(() => props.alien);
  const [profile, setProfile] = createSignal<Profile>(original ?? BLANK);
  const [problem, setProblem] = createSignal<string>();
  const total = (): number =>
    ATTRIBUTES.map((key) => profile()[key] || 0).reduce((sum, figure) => sum + figure);

  function change(values: Partial<Profile>): void {
    setProfile((before) => ({ ...before, ...values }));
    setProblem(undefined);
  }

  async function save(): Promise<void> {
    const given = profile();
    const result = await doc.edit((service) =>
      original ? service.edit(original.name, given) : service.register(given),
    );
    if (!result.ok) return void setProblem(word(reports, result.problem));
    show(result.value);
    props.onClose();
    if (!original) notify(t.added(given.name.trim()));
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void save();
  }

  return (
    <Dialog title={original ? t.editAlien : t.add} onClose={props.onClose}>
      <form class={styles.form} novalidate onSubmit={submit}>
        <div class={styles.identity}>
          <Emblem name={profile().name.trim()} />
          <label class="field">
            {t.columns.name}
            <input
              type="text"
              autofocus
              autocomplete="off"
              value={original?.name ?? ''}
              onInput={(event) => change({ name: event.currentTarget.value })}
            />
          </label>
        </div>
        <For each={ATTRIBUTES}>
          {(attribute) => {
            const range = { min: ATTRIBUTE_RANGE.least, max: ATTRIBUTE_RANGE.most };
            const onInput: JSX.EventHandler<HTMLInputElement, InputEvent> = (event) =>
              change({ [attribute]: event.currentTarget.valueAsNumber });
            return (
              <div class={styles.attribute}>
                <label for={`alien-${attribute}`}>{t.columns[attribute]}</label>
                {/* The number beside it is the same control, for keyboards and screen readers. */}
                <input
                  {...range}
                  type="range"
                  tabindex="-1"
                  aria-hidden="true"
                  value={profile()[attribute] || range.min}
                  onInput={onInput}
                />
                <input
                  {...range}
                  id={`alien-${attribute}`}
                  type="number"
                  inputmode="numeric"
                  value={Number.isNaN(profile()[attribute]) ? '' : profile()[attribute]}
                  onInput={onInput}
                />
              </div>
            );
          }}
        </For>
        <FormProblem text={problem()} />
        <div class={styles.buttons}>
          <strong>
            {t.columns.total}: {total()}
          </strong>
          <Button onClick={() => props.onClose()}>{t.cancel}</Button>
          <Button type="submit" variant="primary">
            {t.save}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
