import { GraduationCap, PanelLeft, X } from 'lucide';
import { createEffect, createMemo, createSignal, on, onCleanup, Show, type JSX } from 'solid-js';
import type { Timeline } from '../../domain/structures/playback/timeline';
import { t } from '../../i18n/inside/panel';
import { language } from '../../i18n/language';
import { kindNamesOf } from '../../i18n/registry';
import type { InsideRequest } from '../../worker/inside/inspector';
import type { DocumentHandle } from '../engine/document-handle';
import { createLatest } from '../engine/latest';
import { Button } from '../ui/Button';
import { createFullScreen } from '../ui/full-screen';
import { Segmented } from '../ui/Segmented';
import { notify } from '../ui/toasts';
import { useFrame } from '../workspace/tool';
import styles from './Inside.module.css';
import { FullScreenToggle } from './FullScreenToggle';
import { Heading } from './Heading';
import { Introduction, openExample } from './Introduction';
import { usePresenterKeys } from './presenter-keys';
import { createRenderer } from './rendering';
import { createPlayer } from './player';
import { createSaving, type DrawingFormat } from './saving';
import { isAimedAt } from '../ui/events';
import { DrawingPane } from './DrawingPane';
import { Steps } from './Steps';
import { StepControls } from './StepControls';
import { Stopped, Waiting } from './Waiting';

/** Plain keys work the panel, and must not reach the tool's shortcuts. Undo still does. */
function keepKeys(event: KeyboardEvent): void {
  if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
}

export default function Inside(props: { readonly doc: DocumentHandle }): JSX.Element {
  const workspace = useFrame();
  const [request, setRequest] = createSignal<InsideRequest>({});
  createEffect(() => setRequest({ tab: workspace.inside() || undefined }));
  const render = createRenderer();
  // The words and the drawing arrive together, so they never disagree.
  const {
    value: view,
    stopped,
    task,
    refresh,
  } = createLatest(async (signal) => {
    const words = { language, kinds: await kindNamesOf(props.doc.kind) };
    // If the panel has closed, do not ask: that would reopen Inside in the worker.
    signal.throwIfAborted();
    const asked = request();
    const answer = await props.doc.askPort((port) => port.inside.view(asked, words));
    const { drawing, tab } = answer;
    const rendered = drawing && (await render(drawing, t.tabs[tab].title, signal));
    return { ...answer, asked, rendered };
  });
  createEffect(on([() => props.doc.version(), request], refresh));
  createEffect(() => {
    const { doc } = props;
    onCleanup(() => void doc.askPort((port) => port.inside.close()));
  });
  const timeline = (): Timeline | undefined => view()?.timeline;

  /**
   * The position last asked for, which may not be drawn yet. So quick presses add up, and the
   * slider does not jump back.
   */
  function wanted(): number | undefined {
    const { at } = request();
    return at && at.key === timeline()?.key ? at.position : timeline()?.position;
  }

  function seek(position: number): void {
    const shown = timeline();
    if (!shown || position < shown.first || position > shown.last) return;
    setRequest({ tab: view()?.tab, at: { key: shown.key, position } });
  }

  const player = createPlayer(timeline, wanted, seek);

  function seekByHand(position: number): void {
    player.stop();
    seek(position);
  }

  // If the worker would show this tab anyway, as for a paused game, stop asking for it. The panel
  // can then change tab when the game resumes.
  createEffect(
    on(view, (shown) => {
      if (shown?.isPreferred && request().tab === shown.tab) setRequest({});
    }),
  );

  // A new operation, or another structure, brings the window back to the action.
  const timelineKey = createMemo(() => timeline()?.key ?? view()?.tab);
  createEffect(
    on(timelineKey, () =>
      setRequest((asked) => (asked.anchor ? { ...asked, anchor: undefined } : asked)),
    ),
  );

  const saving = createSaving();
  function save(format: DrawingFormat): void {
    const { doc } = props;
    const shown = view();
    if (!shown?.rendered) return;
    const asked = { tab: shown.tab, at: shown.asked.at };
    const { title } = shown.rendered;
    const cancel = (): void => void doc.askPort((port) => port.inside.cancelExport());
    void saving.save(format, {
      documentTitle: doc.status().title,
      shown: shown.rendered,
      whole(signal) {
        signal.addEventListener('abort', cancel);
        return doc.askPort((port) => port.inside.picture(asked));
      },
      dot(signal) {
        signal.addEventListener('abort', cancel);
        return doc.askPort((port) => port.inside.dot(asked, title));
      },
    });
  }

  async function splay(name: string): Promise<void> {
    const obstacle = await props.doc.editPort((port) => port.inside.splay(name));
    if (obstacle) notify(t.notSplayed[obstacle](name));
  }

  let panel: HTMLElement | undefined;
  /** On a phone the panel lies below the tool, with only its tabs on the screen. */
  const comeIntoView = (): void => panel?.scrollIntoView({ block: 'nearest' });
  createEffect(on(workspace.inside, comeIntoView));
  // The tool goes full screen with the panel, so that it can still be operated.
  const fullScreen = createFullScreen(() => panel?.closest('main'));
  const [showsTool, setShowsTool] = createSignal(true);
  function step(by: 1 | -1): void {
    const position = wanted() ?? 0;
    // A new operation is shown at its end, so "next" from there goes to its start.
    seekByHand(
      by > 0 && position === timeline()?.last && request().at?.key !== timeline()?.key
        ? (timeline()?.first ?? 0)
        : position + by,
    );
  }
  usePresenterKeys((event) => fullScreen.isOn() || isAimedAt(event, panel), step);

  return (
    <section
      ref={(element) => (panel = element)}
      class={styles.panel}
      aria-label={t.panel}
      onKeyDown={keepKeys}
      data-alone={!showsTool()}
    >
      <div class={styles.layout}>
        <div class={styles.bar}>
          <div class={styles.tabs} onClick={comeIntoView} onKeyUp={comeIntoView}>
            <Show when={view()}>
              {(shown) => (
                <Segmented
                  label={t.structure}
                  value={shown().tab}
                  options={shown().tabs.map(({ id, hasNews }) => ({
                    value: id,
                    label: t.tabs[id].tab,
                    hasNews,
                  }))}
                  onChange={(tab) => {
                    player.stop();
                    setRequest(({ at }) => ({ tab, at: view()?.rounds && at }));
                  }}
                />
              )}
            </Show>
          </div>
          <Show when={fullScreen.isOn()}>
            <Button
              variant="quiet"
              icon={PanelLeft}
              label={t.showTool}
              aria-pressed={showsTool()}
              onClick={() => setShowsTool(!showsTool())}
            />
          </Show>
          <FullScreenToggle of={fullScreen} />
          <Button variant="quiet" icon={X} label={t.close} onClick={() => workspace.hideInside()} />
        </div>

        <DrawingPane
          rendered={stopped() ? undefined : view()?.rendered}
          anchor={view()?.asked.anchor}
          legend={view()?.legend ?? t.tabs[view()?.tab ?? 'list'].legend}
          overlay={
            <>
              <Waiting task={task} label={t.drawing} />
              <Waiting task={saving.task} label={t.preparing} />
            </>
          }
          glideMs={player.glideMs()}
          actions={
            <Show when={timeline() && view()?.example}>
              {(seed) => (
                <Button
                  variant="quiet"
                  icon={GraduationCap}
                  label={t.example}
                  onClick={() => void openExample(props.doc, seed())}
                />
              )}
            </Show>
          }
          onAnchor={(anchor) => {
            player.stop();
            setRequest((asked) => ({ ...asked, anchor }));
          }}
          onSeek={seekByHand}
          onSplay={view()?.canSplay ? (name) => void splay(name) : undefined}
          onSave={save}
        >
          <Show when={!stopped()} fallback={<Stopped why={stopped()} onRetry={refresh} />}>
            <Show when={view()}>{(shown) => <p>{t.tabs[shown().tab].suggestion}</p>}</Show>
          </Show>
        </DrawingPane>

        <div class={styles.steps} hidden={stopped() !== undefined}>
          <Show when={timeline()} fallback={<Introduction doc={props.doc} view={view()} />}>
            {(shown) => (
              <Steps
                heading={<Heading view={view()} onSeek={seekByHand} />}
                timeline={shown()}
                explanation={view()?.explanation ?? { narration: '', counters: [] }}
              >
                <StepControls
                  timeline={shown()}
                  position={wanted() ?? 0}
                  player={player}
                  onSeek={seekByHand}
                />
              </Steps>
            )}
          </Show>
        </div>
      </div>
    </section>
  );
}
