import type { JSX } from 'solid-js';
import { t } from '../../i18n/library';
import { Dialog } from '../ui/Dialog';
import { createForm, Form } from '../ui/form/Form';
import { openText } from './opening';

interface PasteDialogProps {
  readonly onClose: () => void;
  readonly onOpened: () => void;
}

/** A tablet has no paste shortcut, so it needs a field to paste into. */
export function PasteDialog(props: PasteDialogProps): JSX.Element {
  const form = createForm({
    key: 'paste',
    saved: () => ({ text: '' }),
    save: (_, { text }) => openText(text),
    onDone: () => props.onOpened(),
    isCommand: true,
  });
  return (
    <Dialog title={t.pasteText} onClose={props.onClose}>
      <Form form={form} action={t.open}>
        <label class="field">
          {t.pasteHint}
          <textarea
            rows="8"
            value={form.values().text}
            onInput={(event) => form.set({ text: event.currentTarget.value })}
          />
        </label>
      </Form>
    </Dialog>
  );
}
