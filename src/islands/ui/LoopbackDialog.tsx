import { Download } from 'lucide';
import type { JSX } from 'solid-js';
import { t } from '../../i18n/sharing';
import { Button } from './Button';
import { Dialog } from './Dialog';

interface LoopbackDialogProps {
  readonly onFile: () => unknown;
  readonly onLink: () => unknown;
  readonly onClose: () => void;
}

/** Offers the file where `isLoopback()` says that a link would open for nobody else. */
export function LoopbackDialog(props: LoopbackDialogProps): JSX.Element {
  function choose(send: () => unknown): void {
    props.onClose();
    send();
  }
  return (
    <Dialog title={t.shareLink} onClose={props.onClose}>
      <p>{t.loopback}</p>
      <div class="row">
        <Button variant="primary" icon={Download} onClick={() => choose(props.onFile)}>
          {t.sendFile}
        </Button>
        <Button variant="quiet" onClick={() => choose(props.onLink)}>
          {t.linkForHere}
        </Button>
      </div>
    </Dialog>
  );
}
