import { FilePlus, FolderOpen } from 'lucide';
import { createMemo, createSignal, For, Show, type JSX } from 'solid-js';
import { EXAMPLE_IDS } from '../../../domain/levels/examples/constants';
import { t as frame } from '../../../i18n/frame';
import { t } from '../../../i18n/levels/game-maker';
import type { IncomingLevel } from '../../../worker/levels/campaign/service';
import { BoardCanvas } from '../../combining/BoardView';
import { createCombiningWorker } from '../../combining/worker';
import type { DocumentHandle } from '../../engine/document-handle';
import { createCards } from '../../library/cards';
import { runInFileWorker } from '../../library/file-worker';
import { createListing } from '../../library/listing';
import { explain } from '../../library/problems';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { notify, refuse } from '../../ui/toasts';
import { exampleLevel } from '../example';
import styles from './GameMaker.module.css';
import { readLevelFiles } from './level-files';

interface AddLevelsDialogProps {
  readonly doc: DocumentHandle<'games'>;
  readonly onEdit: (id: number) => void;
  readonly onClose: () => void;
}

/** A level of the library is read only when it is added. */
type Ticked = IncomingLevel | { readonly id: string; readonly title: string };

/** Adds the levels and resolves to the last one's id. If that fails, it shows why and adds none. */
async function addTo(
  doc: DocumentHandle<'games'>,
  ticked: readonly Ticked[],
): Promise<number | undefined> {
  const levels: IncomingLevel[] = [];
  for (const level of ticked) {
    if (!('id' in level)) {
      levels.push(level);
      continue;
    }
    const copy = await runInFileWorker(frame.opening, (api) => api.copyOf(level.id));
    if (!copy.ok) {
      await explain(copy.problem, t.notAdded(level.title));
      return undefined;
    }
    levels.push({ title: level.title, chunks: copy.value.chunks });
  }
  const added = await doc.edit((service) => service.add(levels));
  if (!added.ok) await explain(added.problem);
  return added.ok ? added.value.at(-1) : undefined;
}

interface LevelOptionProps {
  readonly title: string;
  /** Its place among the ticked levels, from 1, or 0 if it is not ticked. */
  readonly place: number;
  readonly onToggle: () => void;
  readonly children?: JSX.Element;
}

function LevelOption(props: LevelOptionProps): JSX.Element {
  return (
    <li>
      <label class="check">
        <input type="checkbox" checked={props.place > 0} onChange={() => props.onToggle()} />
        {props.children}
        <span>{props.title}</span>
        <b aria-hidden="true">{props.place || ''}</b>
      </label>
    </li>
  );
}

/** Copies levels into a game, in the order in which they are ticked. */
export default function AddLevelsDialog(props: AddLevelsDialogProps): JSX.Element {
  const listing = createListing();
  const stored = createMemo(() => {
    const answer = listing();
    return answer?.ok ? answer.value.entries.filter((e) => e.kind === 'levels' && !e.binned) : [];
  });
  const cards = createCards(createCombiningWorker(), stored);
  const [picked, setPicked] = createSignal<ReadonlyMap<string, Ticked>>(new Map());
  const placeOf = (key: string): number => [...picked().keys()].indexOf(key) + 1;
  const titleOf = (id: string): string => stored().find((entry) => entry.id === id)?.title ?? '';
  let isBusy = false;

  function toggle(key: string, level: Ticked): void {
    const next = new Map(picked());
    setPicked(next.delete(key) ? next : next.set(key, level));
  }

  /** Adds what is ticked, then `more`. Gives the last one's id, unless it was refused. */
  async function add(more: readonly IncomingLevel[] = []): Promise<number | undefined> {
    if (isBusy) return undefined;
    isBusy = true;
    const id = await addTo(props.doc, [...picked().values(), ...more]).finally(
      () => (isBusy = false),
    );
    if (id !== undefined) props.onClose();
    return id;
  }

  async function addBlank(): Promise<void> {
    const { onEdit } = props;
    const id = await add([{ title: '', seed: {} }]);
    if (id !== undefined) onEdit(id);
  }

  async function addFiles(input: HTMLInputElement): Promise<void> {
    const files = Array.from(input.files ?? []);
    input.value = '';
    const { levels, notices, refusals } = await readLevelFiles(files);
    if (levels.length > 0 && (await add(levels)) === undefined) return;
    if (notices) notify(notices, { lasting: true });
    if (refusals) refuse(refusals);
  }

  return (
    <Dialog title={t.add} wide onClose={props.onClose}>
      <div class="row">
        <Button icon={FilePlus} onClick={() => void addBlank()}>
          {t.blank}
        </Button>
        <label class={`button ${styles.files}`}>
          <Icon of={FolderOpen} />
          {t.fromFiles}
          <input
            type="file"
            multiple
            class="covering"
            onChange={(event) => void addFiles(event.currentTarget)}
          />
        </label>
      </div>
      <p class="muted">{t.copies}</p>
      <Show when={stored().length > 0}>
        <h3>{t.yourLevels}</h3>
        <ul class={styles.choices} aria-label={t.yourLevels}>
          <For each={stored().map(({ id }) => id)}>
            {(id) => (
              <LevelOption
                title={titleOf(id)}
                place={placeOf(id)}
                onToggle={() => toggle(id, { id, title: titleOf(id) })}
              >
                <div class={styles.picture}>
                  <Show when={cards()[id]?.picture}>
                    {(picture) => <BoardCanvas picture={picture()} />}
                  </Show>
                </div>
              </LevelOption>
            )}
          </For>
        </ul>
      </Show>
      <h3>{t.examples}</h3>
      <ul class={styles.choices} aria-label={t.examples}>
        <For each={EXAMPLE_IDS}>
          {(example) => (
            <LevelOption
              title={exampleLevel(example).title}
              place={placeOf(example)}
              onToggle={() => toggle(example, exampleLevel(example))}
            />
          )}
        </For>
      </ul>
      <div class="form-actions">
        <Button variant="primary" disabled={picked().size === 0} onClick={() => void add()}>
          {t.addTicked(picked().size)}
        </Button>
      </div>
    </Dialog>
  );
}
