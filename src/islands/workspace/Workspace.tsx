import { createEffect, createSignal, Match, on, Switch, type JSX } from 'solid-js';
import type { Kind } from '../../domain/constants';
import { t as frame } from '../../i18n/frame';
import { language } from '../../i18n/language';
import { pathOf } from '../../i18n/routes';
import { t } from '../../i18n/workspace';
import { connect, type DocumentHandle } from '../engine/document-handle';
import { engine, engineDeaths } from '../engine/engine';
import { isLinkPending, opening } from '../library/incoming';
import {
  followUrl,
  isLeavingAgreed,
  leaveFor,
  mayLeave,
  request,
  show,
  urlOf,
} from '../library/navigation';
import { describe, describeAll } from '../library/problems';
import { whileOpening } from '../library/progress';
import { followHistoryWithinDocument } from '../ui/back';
import { replaceStuckEngine } from '../library/reconnect';
import { Button } from '../ui/Button';
import { onWindow } from '../ui/events';
import { notify, refuse } from '../ui/toasts';
import { DocumentFrame } from './DocumentFrame';
import { handOverInside, type TitledSeed, type ToolExample, type ToolHelp } from './tool';
import styles from './Workspace.module.css';

interface WorkspaceProps<K extends Kind> {
  readonly kind: K;
  readonly help: ToolHelp;
  /**
   * What the page does with no `?id=`, and on "New": show a first screen that calls
   * `createDocument`, or go straight to work on the latest document or a blank one.
   */
  readonly start: (() => JSX.Element) | TitledSeed<K>;
  /** What `?example` opens, which the home page links to. */
  readonly example: () => ToolExample<K> | Promise<ToolExample<K>>;
  readonly children: (doc: DocumentHandle<K>) => JSX.Element;
}

/** A tool's page: opens the document that the URL names, and frames the tool's view of it. */
export function Workspace<K extends Kind>(props: WorkspaceProps<K>): JSX.Element {
  const [doc, setDoc] = createSignal<DocumentHandle<K>>();
  const [failure, setFailure] = createSignal<string>();
  const firstScreen = (): (() => JSX.Element) | undefined =>
    typeof props.start === 'function' ? props.start : undefined;

  const blank = (): TitledSeed<K> | undefined =>
    typeof props.start === 'function' ? undefined : props.start;

  async function startNew(): Promise<void> {
    const fresh = blank();
    if (fresh) await (await opening()).createDocument(props.kind, fresh.title, fresh.seed);
    else if (await mayLeave()) show(props.kind);
  }

  async function close(): Promise<void> {
    if (firstScreen()) await startNew();
    else if (await mayLeave()) leaveFor(pathOf(language));
  }

  /** Goes to the latest document that `fits`, or else makes `fresh`. */
  async function openLatest(
    fresh: TitledSeed<K>,
    fits: (title: string) => boolean,
    isCurrent: () => boolean,
  ): Promise<void> {
    const listing = await engine.run((api) => api.library.list());
    const entries = listing.ok ? listing.value.entries : [];
    const latest = entries.find(
      ({ kind, binned, title }) => kind === props.kind && !binned && fits(title),
    );
    // A file or a link that the user has brought meanwhile comes first.
    const { openingsEnded, createDocument } = await opening();
    await openingsEnded();
    if (!isCurrent() || isLeavingAgreed()) return;
    if (latest) show(props.kind, latest.id, true);
    else await createDocument(props.kind, fresh.title, fresh.seed, { isAutomatic: true });
  }

  /**
   * Reuses the example's document if there is one, so that visits do not fill the library with
   * copies.
   */
  async function openExample(isCurrent: () => boolean): Promise<void> {
    const example = await props.example();
    if (example.showsInside) handOverInside('');
    await openLatest(example, (title) => title === example.title, isCurrent);
  }

  async function open(id: string, isCurrent: () => boolean): Promise<void> {
    const result = await whileOpening(connect(props.kind, id));
    if (!isCurrent()) return;
    if (!result.ok) return void setFailure(await describe(result.problem));
    if ('elsewhere' in result.value) {
      leaveFor(urlOf(result.value.elsewhere, id), '', true);
      return;
    }
    const { handle, notices } = result.value;
    setDoc(() => handle);
    if (notices.length > 0) notify(await describeAll(notices), { lasting: true });
  }

  createEffect(
    on([request, isLinkPending], ([asked, waits]) => {
      const isCurrent = (): boolean => request() === asked;
      setDoc(undefined);
      setFailure(undefined);
      if (waits) return;
      const fresh = blank();
      if (asked.id !== null) void open(asked.id, isCurrent);
      else if (asked.isExample) void openExample(isCurrent);
      else if (fresh) void openLatest(fresh, () => true, isCurrent);
      else void engine.run((api) => api.close());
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
    if (id === new URLSearchParams(location.search).get('id')) followHistoryWithinDocument();
    else if (await mayLeave()) followUrl();
    else history.pushState(null, '', urlOf(props.kind, id));
  }
  onWindow('popstate', () => void goBack());

  return (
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
            <Button onClick={() => void replaceStuckEngine().then(followUrl)}>{t.tryAgain}</Button>
            <Button variant="primary" onClick={() => void startNew()}>
              {t.new[props.kind]}
            </Button>
          </div>
        </div>
      </Match>
      <Match
        when={request().id === null && !request().isExample && !isLinkPending() && firstScreen()}
        keyed
      >
        {(screen) => <div class={styles.view}>{screen()}</div>}
      </Match>
    </Switch>
  );
}
