import { createSignal, lazy, Show, type Accessor, type JSX } from 'solid-js';
import { DocumentTasks } from '../combining/DocumentTasks';
import type { DocumentHandle } from '../engine/document-handle';
import { holdUpdateOffer } from '../library/offline';
import type { MenuItem } from '../ui/Menu';
import { clearNotices } from '../ui/toasts';
import { DocumentBar } from './DocumentBar';
import { useDocumentLifecycle } from './document-lifecycle';
import { StorageWarning } from './StorageWarning';
import { FrameContext, handOverInside, type Frame, type ToolHelp } from './tool';
import styles from './Workspace.module.css';

const Inside = lazy(() => import('../inside/Inside'));

interface DocumentFrameProps {
  readonly doc: DocumentHandle;
  readonly help: ToolHelp;
  readonly onNew: () => void;
  readonly onClose: () => void;
  readonly children: JSX.Element;
}

/** The bar above an open document, the tool's view of it, and Inside beside that. */
export function DocumentFrame(props: DocumentFrameProps): JSX.Element {
  const [inside, setInside] = createSignal(handOverInside(undefined), { equals: false });
  const [menus, setMenus] = createSignal<readonly Accessor<readonly MenuItem[]>[]>([]);
  const [locks, setLocks] = createSignal(0);

  const frame: Frame = {
    inside,
    showInside: (topic = '') => void setInside(topic),
    hideInside: () => setInside(undefined),
    addMenuItems(items) {
      setMenus((all) => [...all, items]);
      return () => setMenus((all) => all.filter((other) => other !== items));
    },
    lockHistory() {
      clearNotices();
      const releaseOffer = holdUpdateOffer();
      setLocks((count) => count + 1);
      return () => {
        setLocks((count) => count - 1);
        releaseOffer();
      };
    },
  };
  useDocumentLifecycle(props);

  return (
    <FrameContext.Provider value={frame}>
      <DocumentBar
        doc={props.doc}
        help={props.help}
        toolItems={menus().flatMap((items) => items())}
        isHistoryLocked={locks() > 0}
        onNew={props.onNew}
        onClose={props.onClose}
      />
      <StorageWarning doc={props.doc} />
      <div class={styles.split}>
        <div class={styles.view} data-view>
          {props.children}
        </div>
        <Show when={inside() !== undefined}>
          <div class={styles.inside}>
            <Inside doc={props.doc} />
          </div>
        </Show>
      </div>
      <DocumentTasks doc={props.doc} isLocked={locks() > 0} />
    </FrameContext.Provider>
  );
}
