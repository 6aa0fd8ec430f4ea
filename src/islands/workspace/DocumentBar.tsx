import {
  CircleQuestionMark,
  Download,
  Ellipsis,
  FilePlus,
  Link,
  Network,
  Redo2,
  Share2,
  Undo2,
  X,
} from 'lucide';
import { createSignal, lazy, Show, type JSX } from 'solid-js';
import { t } from '../../i18n/workspace';
import type { DocumentHandle } from '../engine/document-handle';
import { Button } from '../ui/Button';
import { isTyping, onWindow } from '../ui/events';
import { Menu, type MenuItem } from '../ui/Menu';
import styles from './DocumentBar.module.css';
import { DocumentTitle } from './DocumentTitle';
import { exportDocument, shareDocument, shareLink } from './sending';
import { useFrame, type ToolHelp } from './tool';

const HelpDialog = lazy(() => import('./HelpDialog'));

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
  const showsInside = (): boolean => frame.inside() !== undefined;

  function travel(direction: 'undo' | 'redo'): void {
    if (!props.isHistoryLocked) void props.doc.editPort((port) => port[direction]());
  }

  function shortcutOf({
    key,
    ctrlKey,
    metaKey,
    shiftKey,
  }: KeyboardEvent): (() => void) | undefined {
    if (!ctrlKey && !metaKey) return key === '?' ? () => setShowsHelp(true) : undefined;
    return {
      z: () => travel(shiftKey ? 'redo' : 'undo'),
      y: () => travel('redo'),
      s: () => void exportDocument(props.doc),
    }[key.toLowerCase()];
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
      ? [{ label: t.share, icon: Share2, run: () => shareDocument(props.doc) }]
      : []),
    { label: t.shareLink, icon: Link, run: () => shareLink(props.doc) },
    { label: t.help, icon: CircleQuestionMark, run: () => setShowsHelp(true) },
  ];

  return (
    <div class={styles.bar}>
      <DocumentTitle doc={props.doc} />
      <div class={styles.actions}>
        <Button
          variant="quiet"
          icon={Undo2}
          label={t.undo}
          disabled={props.isHistoryLocked || !props.doc.status().canUndo}
          onClick={() => travel('undo')}
        />
        <Button
          variant="quiet"
          icon={Redo2}
          label={t.redo}
          disabled={props.isHistoryLocked || !props.doc.status().canRedo}
          onClick={() => travel('redo')}
        />
        <Button
          variant="quiet"
          icon={Network}
          aria-pressed={showsInside()}
          onClick={() => (showsInside() ? frame.hideInside() : frame.showInside())}
        >
          <span>{t.inside}</span>
        </Button>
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
      <Show when={showsHelp()}>
        <HelpDialog help={props.help} onClose={() => setShowsHelp(false)} />
      </Show>
    </div>
  );
}
