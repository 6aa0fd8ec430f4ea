import { Plus } from 'lucide';
import { createSignal, createUniqueId, For, type JSX } from 'solid-js';
import { LIMITS } from '../../../domain/constants';
import { OBJECT_KINDS, UNIQUE_KINDS, type ObjectKind } from '../../../domain/levels/constants';
import { t } from '../../../i18n/levels';
import { KIND_NAMES } from '../../../i18n/levels/kinds';
import { Button } from '../../ui/Button';
import { useEditor } from '../editor/editor';
import { NumberField } from '../NumberField';
import { KindIcon } from '../play/KindIcon';
import styles from './ListPanel.module.css';

/** Adds objects to the list's tail, and switches the board to placing from it. */
export function LoadForm(): JSX.Element {
  const editor = useEditor();
  const [kind, setKind] = createSignal<ObjectKind>('ground');
  const [name, setName] = createSignal('');
  const [count, setCount] = createSignal('1');
  const kindId = createUniqueId();

  function chooseKind(index: number): void {
    const chosen = setKind(OBJECT_KINDS[index] ?? 'ground');
    if (UNIQUE_KINDS.some((unique) => unique === chosen)) setCount('1');
  }

  async function load(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [chosen, typed, quantity, source] = [kind(), name(), Number(count()), editor.source()];
    // Done ahead of the answer, which would otherwise wipe out whatever is typed next.
    setName('');
    editor.chooseSource('list');
    if (await editor.edit((service) => service.load(chosen, typed, quantity))) return;
    setName((newer) => newer || typed);
    editor.chooseSource(source);
  }

  return (
    <form class={styles.form} novalidate onSubmit={(event) => void load(event)}>
      <div class={styles.kind}>
        <label class="field" for={kindId}>
          {t.list.kind}
        </label>
        <KindIcon kind={kind()} />
        <select id={kindId} onChange={(event) => chooseKind(event.currentTarget.selectedIndex)}>
          <For each={OBJECT_KINDS}>
            {(each) => <option value={each}>{KIND_NAMES[each]}</option>}
          </For>
        </select>
      </div>
      <NumberField
        label={t.list.quantity}
        value={count()}
        max={LIMITS.levelObjects}
        onInput={setCount}
      />
      <label class="field">
        {t.list.name}
        <input
          type="text"
          autocomplete="off"
          placeholder={t.list.optional}
          value={name()}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <Button type="submit" icon={Plus}>
        {t.list.add}
      </Button>
    </form>
  );
}
