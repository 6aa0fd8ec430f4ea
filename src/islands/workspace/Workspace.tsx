import { createEffect, createSignal, Match, on, Switch, type JSX } from 'solid-js';
import type { Kind } from '../../domain/constants';
import { t as frame } from '../../i18n/frame';
import { language } from '../../i18n/language';
import { pathOf } from '../../i18n/routes';
import { t } from '../../i18n/workspace';
import type { SeedOf } from '../../worker/documents/registry';
import { connect, type DocumentHandle } from '../engine/document-handle';
import { engine, engineDeaths } from '../engine/engine';
import { isLinkPending } from '../library/incoming';
import {
  followUrl,
  isLeavingAgreed,
  leaveFor,
  mayLeave,
  request,
  show,
  urlOf,
} from '../library/navigation';
import { createDocument, openingsEnded } from '../library/opening';
import { describe } from '../library/problems';
import { whileOpening } from '../library/progress';
import { Button } from '../ui/Button';
import { onWindow } from '../ui/events';
import { catchFallingFocus } from '../ui/focus';
import { notify, refuse } from '../ui/toasts';
import { DocumentFrame } from './DocumentFrame';
import { MessageRoom } from './MessageRoom';
import type { ToolHelp } from './tool';
import styles from './Workspace.module.css';

interface WorkspaceProps<K extends Kind> {
  readonly kind: K;
  readonly help: ToolHelp;
  /**
   * What the page does with no `?id=`, and on "New": show a first screen that calls
   * `createDocument`, or go straight to work on the latest document or a blank one.
   */
  readonly start: (() => JSX.Element) | { readonly title: string; readonly seed: SeedOf<K> };
  readonly children: (doc: DocumentHandle<K>) => JSX.Element;
}

/** A tool's page: opens the document that the URL names, and frames the tool's view of it. */
export function Workspace<K extends Kind>(props: WorkspaceProps<K>): JSX.Element {
  const [doc, setDoc] = createSignal<DocumentHandle<K>>();
  const [failure, setFailure] = createSignal<string>();
  const firstScreen = (): (() => JSX.Element) | undefined =>
    typeof props.start === 'function' ? props.start : undefined;

  async function startNew(isAutomatic = false): Promise<void> {
    const { kind, start } = props;
    if (typeof start !== 'function')
      await createDocument(kind, start.title, start.seed, { isAutomatic });
    else if (await mayLeave()) show(kind);
  }

  async function close(): Promise<void> {
    if (firstScreen()) await startNew();
    else if (await mayLeave()) leaveFor(pathOf(language));
  }

  async function resume(isCurrent: () => boolean): Promise<void> {
    const listing = await engine.run((api) => api.library.list());
    const entries = listing.ok ? listing.value.entries : [];
    const latest = entries.find(({ kind, binned }) => kind === props.kind && !binned);
    // A file or a link that the user has brought meanwhile comes first.
    await openingsEnded();
    if (!isCurrent() || isLeavingAgreed()) return;
    if (latest) show(props.kind, latest.id, true);
    else await startNew(true);
  }

  async function open(id: string, isCurrent: () => boolean): Promise<void> {
    const result = await whileOpening(connect(props.kind, id));
    if (!isCurrent()) return;
    if (!result.ok) return void setFailure(await describe(result.problem));
    if ('elsewhere' in result.value) {
      leaveFor(urlOf(result.value.elsewhere, id), '', true);
      return;
    }
    if (result.value.isSalvaged) notify(t.salvaged, { lasting: true });
    const { handle } = result.value;
    setDoc(() => handle);
  }

  createEffect(
    on([request, isLinkPending], ([asked, waits]) => {
      const isCurrent = (): boolean => request() === asked;
      setDoc(undefined);
      setFailure(undefined);
      if (waits) return;
      if (asked.id !== null) void open(asked.id, isCurrent);
      else if (firstScreen()) void engine.run((api) => api.close());
      else void resume(isCurrent);
    }),
  );

  createEffect(() => {
    if (engineDeaths() === 0) return;
    refuse(frame.workerDied);
    followUrl();
  });

  async function goBack(): Promise<void> {
    const id = doc()?.status().id;
    // A change of the fragment alone fires this event too.
    if (location.hash) return;
    if (await mayLeave()) followUrl();
    else history.pushState(null, '', urlOf(props.kind, id));
  }
  onWindow('popstate', () => void goBack());
  catchFallingFocus(document.body);

  return (
    <>
      <Switch>
        <Match when={doc()} keyed>
          {(handle) => (
            <DocumentFrame
              doc={handle}
              help={props.help}
              onNew={() => void startNew()}
              onClose={() => void close()}
            >
              {props.children(handle)}
            </DocumentFrame>
          )}
        </Match>
        <Match when={failure()}>
          <div class={styles.failure}>
            <p role="alert" class="warning">
              {failure()}
            </p>
            <div class="row">
              <Button onClick={followUrl}>{t.tryAgain}</Button>
              <Button variant="primary" onClick={() => void startNew()}>
                {t.new[props.kind]}
              </Button>
            </div>
          </div>
        </Match>
        <Match when={request().id === null && !isLinkPending() && firstScreen()} keyed>
          {(screen) => <div class={styles.view}>{screen()}</div>}
        </Match>
      </Switch>
      <MessageRoom />
    </>
  );
}
