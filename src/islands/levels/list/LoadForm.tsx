import { Plus } from 'lucide';
import { createSignal, createUniqueId, For, type JSX } from 'solid-js';
import { LIMITS } from '../../../domain/constants';
import { isUnique, OBJECT_KINDS, type ObjectKind } from '../../../domain/levels/constants';
import { t } from '../../../i18n/levels/editor';
import { KIND_NAMES } from '../../../i18n/levels/kinds';
import { Button } from '../../ui/Button';
import { NumberField, TextField } from '../../ui/form/fields';
import { createForm, Form } from '../../ui/form/Form';
import { useEditor } from '../editor/editor';
import { KindIcon } from '../KindIcon';
import styles from './ListPanel.module.css';

interface Load {
  readonly kind: ObjectKind;
  readonly count: number;
  readonly name: string;
}

/** Adds objects to the list's tail, and switches the board to placing from it. */
export function LoadForm(): JSX.Element {
  const editor = useEditor();
  const kindId = createUniqueId();
  // Remember the kind and the quantity for the next load, but not the name.
  const [last, setLast] = createSignal<Load>({ kind: 'ground', count: 1, name: '' });

  async function load({ kind, count, name }: Load): Promise<boolean> {
    const source = editor.source();
    // Switch before the worker answers, so that a tap on the board straight after places from the
    // list.
    editor.chooseSource('list');
    const isDone = await editor.save((service) => service.load(kind, name, count));
    if (isDone) setLast({ kind, count, name: '' });
    else editor.chooseSource(source);
    return isDone;
  }

  const form = createForm({
    key: 'load',
    saved: last,
    save: (_, values) => load(values),
    isCommand: true,
    labels: { kind: t.list.kind },
  });

  function chooseKind(index: number): void {
    const kind = OBJECT_KINDS[index] ?? 'ground';
    form.set(isUnique(kind) ? { kind, count: 1 } : { kind });
  }

  return (
    <Form form={form} class={styles.form}>
      <div class={styles.kind}>
        <label class="field" for={kindId}>
          {t.list.kind}
        </label>
        <KindIcon kind={form.values().kind} />
        <select id={kindId} onChange={(event) => chooseKind(event.currentTarget.selectedIndex)}>
          <For each={OBJECT_KINDS}>
            {(kind) => (
              <option value={kind} selected={kind === form.values().kind}>
                {KIND_NAMES[kind]}
              </option>
            )}
          </For>
        </select>
      </div>
      <NumberField
        form={form}
        name="count"
        label={t.list.quantity}
        min={1}
        max={LIMITS.levelObjects}
      />
      <TextField form={form} name="name" label={t.list.name} placeholder={t.list.optional} />
      <Button type="submit" icon={Plus}>
        {t.list.add}
      </Button>
    </Form>
  );
}
