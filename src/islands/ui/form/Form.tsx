import {
  createMemo,
  onCleanup,
  onMount,
  Show,
  useContext,
  type Accessor,
  type JSX,
} from 'solid-js';
import { t } from '../../../i18n/forms';
import { Button } from '../Button';
import { DialogContext } from '../Dialog';
import { clearRefusal, notify, refuse } from '../toasts';
import { createEdits, type Edits, type FieldName, type Save } from './edits';
import { useUnsavedTyping } from './unsaved';

interface FormOptions<Values> {
  /** Names the draft within the open document, as in `match 12`. */
  readonly key: string;
  /** What the document holds now, as JSON values. For a command, the values to start from. */
  readonly saved: Accessor<Values>;
  /** Sends the changes in one command, so that they are one undo step. */
  readonly save: Save<Values>;
  readonly onDone?: () => void;
  /** For a form that adds or generates something: it is sent even if nothing was changed. */
  readonly isCommand?: boolean;
  /** Names for the fields that have no `TextField`, `NumberField` or `CheckField`. */
  readonly labels?: Partial<Record<FieldName<Values>, string>>;
}

export interface FormState<Values> extends Edits<Values> {
  readonly isCommand: boolean;
  /** What the user calls each field, for the notice that it has changed elsewhere. */
  readonly labels: Map<string, string | undefined>;
  readonly submit: () => Promise<void>;
}

/** A draft over the document: untouched fields follow it, and only changed ones are sent. */
export function createForm<Values extends object>(options: FormOptions<Values>): FormState<Values> {
  const { key, saved, save, onDone, isCommand = false } = options;
  const labels = new Map(Object.entries<string | undefined>(options.labels ?? {}));
  const edits = createEdits({ key: () => key, saved, labelOf: (name) => labels.get(name) });

  async function submit(): Promise<void> {
    if (edits.isSending()) return;
    if ((isCommand || edits.isChanged()) && !(await edits.send(save))) return;
    if (isCommand) edits.forgetSent();
    onDone?.();
  }

  return { ...edits, isCommand, labels, submit };
}

interface FormProps<Values> {
  readonly form: FormState<Values>;
  /** The main button's words. Without them, put a `type="submit"` button among the children. */
  readonly action?: string;
  /** Adds "Cancel" beside the main button, which drops the draft. */
  readonly onCancel?: () => void;
  readonly class?: string | undefined;
  readonly children: JSX.Element;
}

export function Form<Values>(props: FormProps<Values>): JSX.Element {
  const dialog = useContext(DialogContext);
  // Typing in a command form outside a dialog does not count as an unsaved edit.
  const isUnsaved = createMemo(() => props.form.isChanged() && (!!dialog || !props.form.isCommand));
  useUnsavedTyping(isUnsaved);
  if (dialog) {
    onMount(() => {
      dialog.onDismiss(props.form.discard);
      if (props.form.isChanged()) notify(t.draftRestored);
    });
    onCleanup(clearRefusal);
  }

  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const invalid = event.currentTarget.querySelector<HTMLInputElement>(':invalid:not(fieldset)');
    invalid?.focus();
    if (invalid) refuse(invalid.validationMessage);
    else void props.form.submit();
  }

  function cancel(): void {
    props.form.discard();
    props.onCancel?.();
  }

  return (
    <form class={props.class ?? 'stack'} novalidate onSubmit={submit}>
      {props.children}
      <Show when={props.action}>
        <div class="form-actions">
          <Show when={props.onCancel}>
            <Button onClick={cancel}>{t.cancel}</Button>
          </Show>
          <Button type="submit" variant="primary">
            {props.action}
          </Button>
        </div>
      </Show>
    </form>
  );
}
