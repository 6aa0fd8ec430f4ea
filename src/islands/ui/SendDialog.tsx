import { Download, Link, Share2 } from 'lucide';
import { createEffect, createSignal, Show, type JSX } from 'solid-js';
import { t } from '../../i18n/send';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { canShare, saveFile, shareFile } from './files';
import { LONGEST_LINK, sendLink } from './links';
import { isLoopback } from './platform';
import { QrCode } from './QrCode';
import styles from './SendDialog.module.css';

interface SendDialogProps {
  readonly heading: string;
  /** The title of what is sent. */
  readonly title: string;
  readonly link: Promise<string>;
  /** A sentence on what the receiver gets. */
  readonly effect: string;
  /** Makes the same content as a file, for when a link cannot be sent. */
  readonly file: () => Promise<File>;
  readonly onClose: () => void;
  /** Choices about what is sent. */
  readonly children?: JSX.Element;
}

/** Every way to pass something to another device: a link, its QR code and a file. */
export default function SendDialog(props: SendDialogProps): JSX.Element {
  const [link, setLink] = createSignal<string>();
  createEffect(() => {
    const making = props.link;
    void making.then((url) => making === props.link && setLink(url));
  });
  const fits = (): boolean => (link()?.length ?? 0) <= LONGEST_LINK;
  const shares = canShare({ url: location.href });

  return (
    <Dialog title={props.heading} wide onClose={props.onClose}>
      <div class={styles.ways}>
        <div class="stack">
          <p>{props.effect}</p>
          {props.children}
          <Show when={fits()} fallback={<p class="warning">{t.onlyFile(LONGEST_LINK)}</p>}>
            <input
              readonly
              aria-label={t.link}
              value={link() ?? ''}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
            <Button
              variant="primary"
              icon={Link}
              onClick={() => void sendLink(props.link, props.title)}
            >
              {shares ? t.sendLink : t.copyLink}
            </Button>
          </Show>
          <Button icon={Download} onClick={() => void props.file().then(saveFile)}>
            {t.saveFile}
          </Button>
          <Show when={shares}>
            <Button icon={Share2} onClick={() => void props.file().then(shareFile)}>
              {t.sendFile}
            </Button>
          </Show>
          <Show when={fits() && isLoopback()}>
            <p class="muted">{t.loopback}</p>
          </Show>
        </div>
        <Show when={fits()}>
          <div class={`stack ${styles.code}`}>
            <Show when={link()} keyed>
              {(url) => <QrCode link={url} title={props.title} />}
            </Show>
          </div>
        </Show>
      </div>
    </Dialog>
  );
}
