import {
  batch,
  createEffect,
  createMemo,
  createSignal,
  on,
  onCleanup,
  untrack,
  type Accessor,
} from 'solid-js';
import { t } from '../../../i18n/forms';
import { clearRefusal, dismiss, showNotice } from '../toasts';
import { changeDraft, draftOf, takeDraftScope, type FormDraft } from './drafts';

export type FieldName<Values> = keyof Values & string;

/** Resolves to whether it was done. If not, it has said why, and the typing is kept. */
export type Save<Values> = (changes: Partial<Values>, values: Values) => Promise<boolean>;

interface EditsOptions<Values> {
  readonly key: Accessor<string>;
  readonly saved: Accessor<Values>;
  readonly labelOf: (name: FieldName<Values>) => string | undefined;
}

/** What a user has changed, laid over what the document holds. Forms and in-place fields share it. */
export interface Edits<Values> {
  readonly values: Accessor<Values>;
  readonly isChanged: Accessor<boolean>;
  readonly isSending: Accessor<boolean>;
  /** Whether the document has changed this field since the user did. */
  readonly isInConflict: (name: FieldName<Values>) => boolean;
  readonly set: (changes: Partial<Values>) => void;
  /** Goes back to what the document holds, in these fields or in all. */
  readonly discard: (names?: readonly string[]) => void;
  readonly send: (save: Save<Values>) => Promise<boolean>;
  /** Stops showing what was last sent, without waiting for the document to show it. */
  readonly forgetSent: () => void;
}

/** What was sent stays on screen until the document's view follows, or for this long. */
const VIEW_DELAY_MS = 1_000;

function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

function without(draft: FormDraft, names: readonly string[]): FormDraft {
  return Object.fromEntries(Object.entries(draft).filter(([name]) => !names.includes(name)));
}

export function createEdits<Values extends object>(options: EditsOptions<Values>): Edits<Values> {
  const scope = takeDraftScope();
  const key = createMemo(() => scope + options.key());
  const draft = createMemo(() => draftOf(key()));
  const saved = createMemo(options.saved, undefined, { equals: isSame });
  const [sent, setSent] = createSignal<Partial<Values>>();
  const [sendings, setSendings] = createSignal(0);
  const isSending = (): boolean => sendings() > 0;
  const forgetSent = (): void => setSent(undefined);
  const current = (name: string): unknown => Reflect.get({ ...saved(), ...sent() }, name);

  const changed = createMemo(() =>
    Object.entries(draft() ?? {}).filter(
      ([name, { value }]) => name in saved() && !isSame(value, current(name)),
    ),
  );
  const changes = (): Partial<Values> =>
    Object.fromEntries(changed().map(([name, { value }]) => [name, value])) as Partial<Values>;
  const values = createMemo((): Values => ({ ...saved(), ...sent(), ...changes() }));
  const isChanged = createMemo(() => changed().length > 0);
  const conflicts = createMemo(
    () =>
      changed()
        .filter(([name, { base }]) => !isSending() && !isSame(base, current(name)))
        .map(([name]) => name as FieldName<Values>),
    [],
    { equals: isSame },
  );

  function discard(names: readonly string[] = Object.keys(draft() ?? {})): void {
    if (names.length > 0) changeDraft(key(), (before) => without(before, names));
  }

  function set(update: Partial<Values>): void {
    const now = { ...saved(), ...sent() };
    clearRefusal();
    changeDraft(key(), (before) => {
      const after = { ...without(before, Object.keys(update)) };
      for (const [name, value] of Object.entries(update)) {
        const held: unknown = Reflect.get(now, name);
        const { base } = before[name] ?? { base: held };
        if (!isSame(value, held)) after[name] = { value, base };
      }
      return after;
    });
  }

  /** Fields that were typed in again meanwhile stay in the draft. */
  function accept(sentKey: string, accepted: Partial<Values>): void {
    changeDraft(sentKey, (before) => {
      const after = { ...without(before, Object.keys(accepted)) };
      for (const [name, base] of Object.entries(accepted)) {
        const field = before[name];
        if (field && !isSame(field.value, base)) after[name] = { value: field.value, base };
      }
      return after;
    });
  }

  async function send(save: Save<Values>): Promise<boolean> {
    const [sentKey, sentChanges, sentValues] = [key(), changes(), values()];
    const shown = { ...sent(), ...sentChanges };
    batch(() => {
      setSendings((count) => count + 1);
      setSent(() => shown);
    });
    let isDone = false;
    try {
      return (isDone = await save(sentChanges, sentValues));
    } finally {
      const forget = (): void => void setSent((now) => (now === shown ? undefined : now));
      batch(() => {
        if (isDone) accept(sentKey, sentChanges);
        else forget();
        setSendings((count) => count - 1);
      });
      setTimeout(forget, VIEW_DELAY_MS);
    }
  }

  createEffect(on([key, saved], forgetSent, { defer: true }));
  // Drop a field from the draft once the document holds the same value.
  createEffect(() => {
    if (!draft() || isSending()) return;
    const stillChanged = changed().map(([name]) => name);
    untrack(() => discard(Object.keys(without(draft() ?? {}, stillChanged))));
  });
  createEffect(
    on(conflicts, (names) => {
      if (names.length === 0) return;
      const text = t.changedElsewhere(names.flatMap((name) => options.labelOf(name) ?? []));
      const action = { label: t.takeOther, run: () => discard(names) };
      const notice = { text, action, lasting: true };
      showNotice(notice);
      onCleanup(() => dismiss(notice));
    }),
  );

  const isInConflict = (name: FieldName<Values>): boolean => conflicts().includes(name);
  return { values, isChanged, isSending, isInConflict, set, discard, send, forgetSent };
}
