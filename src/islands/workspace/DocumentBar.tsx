import {
  CircleQuestionMark,
  Download,
  Ellipsis,
  FilePlus,
  Link,
  Network,
  QrCode,
  Redo2,
  Share2,
  Undo2,
  X,
} from 'lucide';
import { createSignal, lazy, Show, type JSX } from 'solid-js';
import { t as qr } from '../../i18n/qr';
import { t as sharing } from '../../i18n/sharing';
import { t } from '../../i18n/workspace';
import type { DocumentHandle } from '../engine/document-handle';
import { Button } from '../ui/Button';
import { isTyping, onWindow, shortcutKey } from '../ui/events';
import { LoopbackDialog } from '../ui/LoopbackDialog';
import { Menu, type MenuItem } from '../ui/Menu';
import { isLoopback } from '../ui/platform';
import styles from './DocumentBar.module.css';
import { DocumentTitle } from './DocumentTitle';
import { exportDocument, linkTo, shareDocument, shareLink } from './sending';
import { useFrame, type ToolHelp } from './tool';

const HelpDialog = lazy(() => import('./HelpDialog'));
const QrDialog = lazy(() => import('../ui/QrDialog'));

type LinkUse = 'send' | 'scan';

interface DocumentBarProps {
  readonly doc: DocumentHandle;
  readonly help: ToolHelp;
  readonly toolItems: readonly MenuItem[];
  readonly isHistoryLocked: boolean;
  readonly onNew: () => void;
  readonly onClose: () => void;
}

export function DocumentBar(props: DocumentBarProps): JSX.Element {
  const frame = useFrame();
  const [showsHelp, setShowsHelp] = createSignal(false);
  /**
   * Set when the user tried to send or scan a link from localhost, which would work on no other
   * device.
   */
  const [loopback, setLoopback] = createSignal<LinkUse>();
  const [qrLink, setQrLink] = createSignal<Promise<string>>();
  const showsInside = (): boolean => frame.inside() !== undefined;

  function passLink(use: LinkUse): unknown {
    return use === 'send' ? shareLink(props.doc) : setQrLink(linkTo(props.doc));
  }

  const offerLink = (use: LinkUse): unknown => (isLoopback() ? setLoopback(use) : passLink(use));

  function undoOrRedo(direction: 'undo' | 'redo'): void {
    if (!props.isHistoryLocked) void props.doc.undoOrRedo(direction);
  }

  function shortcutOf(event: KeyboardEvent): (() => void) | undefined {
    const { key, ctrlKey, metaKey, shiftKey } = event;
    if (!ctrlKey && !metaKey) return key === '?' ? () => setShowsHelp(true) : undefined;
    return {
      z: () => undoOrRedo(shiftKey ? 'redo' : 'undo'),
      y: () => undoOrRedo('redo'),
      s: () => void exportDocument(props.doc),
    }[shortcutKey(event)];
  }

  onWindow('keydown', (event) => {
    const shortcut = event.defaultPrevented || isTyping(event) ? undefined : shortcutOf(event);
    if (!shortcut) return;
    event.preventDefault();
    shortcut();
  });

  const items = (): MenuItem[] => [
    ...props.toolItems,
    ...('share' in navigator
      ? [{ label: sharing.share, icon: Share2, run: () => shareDocument(props.doc) }]
      : []),
    {
      label: sharing.shareLink,
      icon: Link,
      run: () => offerLink('send'),
    },
    { label: qr.title, icon: QrCode, run: () => offerLink('scan') },
    { label: t.help, icon: CircleQuestionMark, run: () => setShowsHelp(true) },
  ];

  return (
    <div class={`${styles.bar} screen-only`}>
      <DocumentTitle doc={props.doc} />
      <div class={styles.actions}>
        <Button
          variant="quiet"
          icon={Undo2}
          data-repeats
          label={t.undo}
          disabled={props.isHistoryLocked || !props.doc.status().canUndo}
          onClick={() => undoOrRedo('undo')}
        />
        <Button
          variant="quiet"
          icon={Redo2}
          data-repeats
          label={t.redo}
          disabled={props.isHistoryLocked || !props.doc.status().canRedo}
          onClick={() => undoOrRedo('redo')}
        />
        <Show when={props.doc.hasInside}>
          <Button
            variant="quiet"
            icon={Network}
            aria-pressed={showsInside()}
            onClick={() => (showsInside() ? frame.hideInside() : frame.showInside())}
          >
            <span>{t.inside}</span>
          </Button>
        </Show>
        <Button variant="quiet" icon={Download} onClick={() => void exportDocument(props.doc)}>
          <span>{t.export}</span>
        </Button>
        <Button
          variant="quiet"
          icon={FilePlus}
          label={t.new[props.doc.kind]}
          onClick={props.onNew}
        />
        <Menu variant="quiet" icon={Ellipsis} label={t.more} items={items()} />
        <Button variant="quiet" icon={X} label={t.close} onClick={props.onClose} />
      </div>
      <Show when={loopback()} keyed>
        {(use) => (
          <LoopbackDialog
            onFile={() => exportDocument(props.doc)}
            onLink={() => passLink(use)}
            onClose={() => setLoopback(undefined)}
          />
        )}
      </Show>
      <Show when={qrLink()} keyed>
        {(link) => (
          <QrDialog
            link={link}
            title={props.doc.status().title}
            onClose={() => setQrLink(undefined)}
          />
        )}
      </Show>
      <Show when={showsHelp()}>
        <HelpDialog help={props.help} onClose={() => setShowsHelp(false)} />
      </Show>
    </div>
  );
}
