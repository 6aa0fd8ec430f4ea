import { Download } from 'lucide';
import { Show, type JSX } from 'solid-js';
import { renderSVG } from 'uqr';
import { t } from '../../i18n/qr';
import { Button } from './Button';
import { fileName, saveFile } from './files';
import styles from './QrCode.module.css';

/** What the largest QR code holds. A link is ASCII, so these are bytes too. */
const MOST_CHARACTERS = 2_953;
/** Past this the squares are small enough to trouble a camera. */
const DENSE = 1_000;
const TYPE = 'image/svg+xml';

interface QrCodeProps {
  readonly link: string;
  /** The title of what the link opens. */
  readonly title: string;
  /** A sentence on what the link does. */
  readonly effect?: string;
}

/** A link as a QR code, or a sentence saying that it does not fit in one. */
export function QrCode(props: QrCodeProps): JSX.Element {
  // The standard asks for a blank margin of four squares.
  const picture = (): string => renderSVG(props.link, { border: 4, boostEcc: true });
  const file = (): File => new File([picture()], fileName(props.title, 'svg'), { type: TYPE });
  return (
    <Show
      when={props.link.length <= MOST_CHARACTERS}
      fallback={<p role="alert">{t.tooLong(props.link.length, MOST_CHARACTERS)}</p>}
    >
      <img
        class={styles.code}
        src={`data:${TYPE},${encodeURIComponent(picture())}`}
        alt={t.codeOf(props.title)}
      />
      <div class="row spread">
        <p class={styles.hint}>
          {props.link.length > DENSE ? t.comeCloser : t.pointCamera} {props.effect}
        </p>
        <Button icon={Download} onClick={() => void saveFile(file())}>
          {t.savePicture}
        </Button>
      </div>
    </Show>
  );
}
