import { createSignal, type JSX } from 'solid-js';
import { t } from '../../i18n/library';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { openText } from './opening';

interface PasteDialogProps {
  readonly onClose: () => void;
  readonly onOpened: () => void;
}

/** A tablet has no paste shortcut, so it needs a field to paste into. */
export function PasteDialog(props: PasteDialogProps): JSX.Element {
  const [text, setText] = createSignal('');
  async function open(): Promise<void> {
    if (await openText(text())) props.onOpened();
  }
  return (
    <Dialog title={t.pasteText} onClose={props.onClose}>
      <label class="field">
        {t.pasteHint}
        <textarea rows="8" onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <Button variant="primary" disabled={!text().trim()} onClick={() => void open()}>
        {t.open}
      </Button>
    </Dialog>
  );
}
