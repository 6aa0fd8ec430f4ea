import { createResource, Show, type JSX } from 'solid-js';
import { t } from '../../i18n/qr';
import { Dialog } from './Dialog';
import { QrCode } from './QrCode';

interface QrDialogProps {
  readonly link: Promise<string>;
  /** The title of what the link opens. */
  readonly title: string;
  readonly onClose: () => void;
}

/** Shows the link to a copy of a document as a QR code, as large as the screen allows. */
export default function QrDialog(props: QrDialogProps): JSX.Element {
  const [link] = createResource(
    () => props.link,
    (making) => making,
  );
  return (
    <Dialog title={t.title} wide onClose={props.onClose}>
      <Show when={link()} keyed>
        {(url) => <QrCode link={url} title={props.title} effect={t.opensCopy} />}
      </Show>
    </Dialog>
  );
}
