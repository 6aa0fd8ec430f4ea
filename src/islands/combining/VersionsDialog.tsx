import { BookmarkPlus, Copy, History } from 'lucide';
import { createResource, createSignal, For, onMount, Show, untrack, type JSX } from 'solid-js';
import { t } from '../../i18n/combining';
import { partWordsOf } from '../../i18n/registry';
import type { PartWords } from '../../i18n/wording';
import { t as workspace } from '../../i18n/workspace';
import type { Amount } from '../../worker/combining/comparison';
import type { VersionPreview } from '../../worker/combining/service';
import type { Version } from '../../worker/storage/record';
import type { DocumentHandle } from '../engine/document-handle';
import { engine } from '../engine/engine';
import { formatMoment } from '../library/listing';
import { mayLeave, show } from '../library/navigation';
import { explain, succeeded } from '../library/problems';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { TextField } from '../ui/form/fields';
import { createForm, Form } from '../ui/form/Form';
import { notify } from '../ui/toasts';
import { BoardView } from './BoardView';
import styles from './combining.module.css';
import { createCombiningWorker } from './worker';

const ITEMS_SHOWN = 50;

function Preview(props: {
  readonly preview: VersionPreview;
  readonly words: PartWords;
}): JSX.Element {
  const hidden = (): number => props.preview.size - props.preview.items.length;
  return (
    <>
      <Show when={props.preview.marked}>{(marked) => <BoardView marked={marked()} />}</Show>
      <h3>{props.preview.card.phrase && props.words.say(props.preview.card.phrase)}</h3>
      <Show when={props.preview.size > 0} fallback={<p class="muted">{t.sameAsNow}</p>}>
        <p class="muted">{t.goingBackWould}</p>
        <ol class={styles.changes} tabindex="0" aria-label={t.goingBackWould}>
          <For each={props.preview.items.flatMap(({ offers }) => offers)}>
            {({ phrase }) => <li>{props.words.say(phrase)}</li>}
          </For>
          <Show when={hidden() > 0}>
            <li>{t.andMore(hidden())}</li>
          </Show>
        </ol>
      </Show>
    </>
  );
}

export default function VersionsDialog(props: {
  readonly doc: DocumentHandle;
  readonly onClose: () => void;
}): JSX.Element {
  const { doc, onClose } = untrack(() => ({ ...props }));
  const worker = createCombiningWorker();
  const [words] = createResource(() => partWordsOf(doc.kind));
  const [versions, setVersions] = createSignal<readonly Version[]>();
  const [chosen, setChosen] = createSignal<Version>();
  const [amounts, setAmounts] = createSignal<Partial<Record<string, Amount>>>({});
  const [preview, setPreview] = createSignal<VersionPreview | null>();

  async function choose(version: Version): Promise<void> {
    setChosen(version);
    setPreview(undefined);
    const answer = await worker.run((api) => api.previewVersion(version, ITEMS_SHOWN));
    if (version !== chosen()) return;
    setPreview(answer.ok ? answer.value : null);
    if (!answer.ok && answer.problem.code !== 'not-combinable') await explain(answer.problem);
  }

  /** The list comes at once, and how much each version differs follows row by row. */
  async function list(): Promise<void> {
    await doc.settle();
    const { id } = doc.status();
    const listed = await worker.run((api) => api.listVersions(id));
    if (!listed.ok) return explain(listed.problem);
    setVersions(listed.value);
    if (listed.value[0]) await choose(listed.value[0]);
    for (const version of listed.value) {
      const answer = await worker.run((api) => api.previewVersion(version, 0));
      if (listed.value !== versions()) return;
      if (answer.ok) setAmounts((known) => ({ ...known, [version.id]: answer.value.amount }));
    }
  }
  onMount(() => void list());

  const naming = createForm({
    key: 'version name',
    saved: () => ({ name: '' }),
    isCommand: true,
    save: (_, { name }) => succeeded(doc.askPort((port) => port.nameVersion(name))),
    onDone: () => void list(),
  });

  async function goBack(version: Version): Promise<void> {
    const plan = await worker.run((api) => api.planGoingBack(version));
    if (!plan.ok) return explain(plan.problem);
    if (!(await succeeded(doc.editPort((port) => port.goBack(plan.value))))) return;
    onClose();
    notify(plan.value.changes.length > 0 ? t.wentBack(formatMoment(version.time)) : t.sameAsNow);
  }

  async function openCopy(version: Version): Promise<void> {
    const draft = await worker.run((api) => api.copyOfVersion(version));
    const added = draft.ok ? await engine.run((api) => api.add(draft.value)) : draft;
    if (!added.ok) await explain(added.problem);
    else if (await mayLeave()) show(doc.kind, added.value.id);
  }

  function differenceOf({ id }: Version): string | undefined {
    const [amount, wording] = [amounts()[id], words()];
    return amount && wording && t.differs(amount, wording.things);
  }

  return (
    <Dialog title={workspace.versions} wide onClose={onClose}>
      <div class={styles.versions}>
        <div
          role="radiogroup"
          aria-label={workspace.versions}
          class={styles.timeline}
          tabindex="-1"
          autofocus
        >
          <For
            each={versions()}
            fallback={versions() && <p class={styles.nothing}>{t.noVersions}</p>}
          >
            {(version) => (
              <label class="check">
                <input
                  type="radio"
                  name="version"
                  checked={version === chosen()}
                  onChange={() => void choose(version)}
                />
                <span>
                  {t.reasons[version.reason](version.name ?? '')}{' '}
                  <small>{formatMoment(version.time)}</small>{' '}
                  <small>{differenceOf(version) ?? '…'}</small>
                </span>
              </label>
            )}
          </For>
        </div>
        <div class={styles.preview}>
          <Show when={chosen() && preview() === undefined}>
            <progress class={styles.progress} aria-label={t.comparing} />
          </Show>
          <Show when={words()} keyed>
            {(wording) => (
              <Show when={preview()}>
                {(shown) => <Preview preview={shown()} words={wording} />}
              </Show>
            )}
          </Show>
        </div>
      </div>
      <Show when={chosen()}>
        {(version) => (
          <div class={`row ${styles.versionActions}`}>
            <Button icon={Copy} onClick={() => void openCopy(version())}>
              {t.openAsCopy}
            </Button>
            <Button
              variant="primary"
              icon={History}
              disabled={!preview()}
              onClick={() => void goBack(version())}
            >
              {t.goBack}
            </Button>
          </div>
        )}
      </Show>
      <Form form={naming} class={styles.naming}>
        <TextField form={naming} name="name" label={t.versionName} />
        <Button type="submit" icon={BookmarkPlus}>
          {t.keepVersion}
        </Button>
      </Form>
    </Dialog>
  );
}
