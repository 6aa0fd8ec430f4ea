import { Maximize2 as Maximize, X } from 'lucide';
import { createEffect, createMemo, createSignal, on, onCleanup, Show, type JSX } from 'solid-js';
import { t } from '../../i18n/inside';
import type { FrameRequest, Story } from '../../worker/inside/view';
import { isCancellation } from '../engine/bridge';
import type { DocumentHandle } from '../engine/document-handle';
import { Button } from '../ui/Button';
import { Segmented } from '../ui/Segmented';
import { hostToasts, notify } from '../ui/toasts';
import { useFrame } from '../workspace/tool';
import { createErrand } from './errand';
import styles from './Inside.module.css';
import { Introduction } from './Introduction';
import { createPictures, type Halt } from './pictures';
import { createPlayer } from './player';
import { pngOf, saveDrawing, type Format } from './saving';
import { Stage } from './Stage';
import { Steps } from './Steps';
import { Transport } from './Transport';
import { Waiting } from './Waiting';

/** Plain keys work the panel, and must not reach the tool's shortcuts. Undo still does. */
function keepKeys(event: KeyboardEvent): void {
  if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
}

export default function Inside(props: { readonly doc: DocumentHandle }): JSX.Element {
  const workspace = useFrame();
  const [request, setRequest] = createSignal<FrameRequest>({});
  createEffect(() => setRequest({ exhibit: workspace.inside() || undefined }));
  const { picture, halt, drawing, retry, dotOf } = createPictures(() => props.doc, request);
  const story = (): Story | undefined => picture()?.story;

  /** Runs ahead of the picture, so quick presses add up and the slider does not jump back. */
  function wanted(): number | undefined {
    const { at } = request();
    return at && at.key === story()?.key ? at.position : story()?.position;
  }

  function seek(position: number): void {
    const shown = story();
    if (!shown || position < shown.first || position > shown.last) return;
    setRequest({ exhibit: picture()?.exhibit, at: { key: shown.key, position } });
  }

  const player = createPlayer(story, wanted, seek);

  function seekByHand(position: number): void {
    player.stop();
    seek(position);
  }

  // A paused game is not pinned, so that the panel moves on when the game does.
  createEffect(
    on(picture, (shown) => {
      if (shown?.isLead && request().exhibit === shown.exhibit) setRequest({});
    }),
  );

  // A new operation, or another structure, brings the window back to the action.
  const storyKey = createMemo(() => story()?.key ?? picture()?.exhibit);
  createEffect(
    on(storyKey, () =>
      setRequest((asked) => (asked.anchor ? { ...asked, anchor: undefined } : asked)),
    ),
  );

  const saving = createErrand();
  async function save(format: Format): Promise<void> {
    const shown = picture();
    const svg = shown?.svg;
    if (!svg) return;
    const title = `${props.doc.status().title} - ${t.exhibits[shown.exhibit].title}`;
    try {
      const content = await saving.run<BlobPart | undefined>(async (signal) =>
        format === 'dot' ? dotOf(shown, signal) : format === 'png' ? pngOf(svg) : svg,
      );
      if (content) await saveDrawing(content, title, format);
    } catch (error) {
      if (!isCancellation(error)) throw error;
    }
  }

  async function splay(name: string): Promise<void> {
    const obstacle = await props.doc.editPort((port) => port.inside.splay(name));
    if (obstacle) notify(t.notSplayed[obstacle](name));
  }

  let panel: HTMLElement | undefined;
  /** On a phone the panel lies below the tool, with only its tabs on the screen. */
  const comeIntoView = (): void => panel?.scrollIntoView({ block: 'nearest' });
  createEffect(on(workspace.inside, comeIntoView));
  const [isFullScreen, setIsFullScreen] = createSignal(false);
  createEffect(() => {
    if (isFullScreen() && panel) onCleanup(hostToasts(panel));
  });

  return (
    <section
      ref={(element) => (panel = element)}
      class={styles.panel}
      aria-label={t.panel}
      onKeyDown={keepKeys}
      on:fullscreenchange={() => setIsFullScreen(document.fullscreenElement === panel)}
    >
      <div class={styles.layout}>
        <div class={styles.bar}>
          <div class={styles.tabs} onClick={comeIntoView} onKeyUp={comeIntoView}>
            <Show when={picture()}>
              {(shown) => (
                <Segmented
                  label={t.structure}
                  value={shown().exhibit}
                  options={shown().tabs.map(({ id, hasNews }) => ({
                    value: id,
                    label: t.exhibits[id].tab,
                    hasNews,
                  }))}
                  onChange={(exhibit) => {
                    player.stop();
                    setRequest(({ at }) => ({ exhibit, at: story()?.rounds && at }));
                  }}
                />
              )}
            </Show>
          </div>
          <Show when={document.fullscreenEnabled}>
            <Button
              variant="quiet"
              icon={Maximize}
              label={t.fullScreen}
              aria-pressed={isFullScreen()}
              onClick={() =>
                void (isFullScreen() ? document.exitFullscreen() : panel?.requestFullscreen())
              }
            />
          </Show>
          <Button variant="quiet" icon={X} label={t.close} onClick={() => workspace.hideInside()} />
        </div>

        <Stage
          picture={halt() ? undefined : picture()}
          overlay={
            <>
              <Waiting errand={drawing} label={t.drawing} />
              <Waiting errand={saving} label={t.preparing} />
            </>
          }
          pace={player.pace()}
          onAnchor={(anchor) => {
            player.stop();
            setRequest((asked) => ({ ...asked, anchor }));
          }}
          onSeek={seekByHand}
          onSplay={(name) => void splay(name)}
          onSave={(format) => void save(format)}
        >
          <Show when={!halt()} fallback={<Halted why={halt() ?? 'failed'} onRetry={retry} />}>
            <Show when={picture()}>
              {(shown) => <p>{t.exhibits[shown().exhibit].suggestion}</p>}
            </Show>
          </Show>
        </Stage>

        <div class={styles.lesson} hidden={halt() !== undefined}>
          <Show when={story()} fallback={<Introduction doc={props.doc} picture={picture()} />}>
            {(shown) => (
              <Steps story={shown()} onSeek={seekByHand}>
                <Transport
                  story={shown()}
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

function Halted(props: { readonly why: Halt; readonly onRetry: () => void }): JSX.Element {
  return (
    <>
      <p role="alert">{t.halts[props.why]}</p>
      <Button onClick={() => props.onRetry()}>{t.retry}</Button>
    </>
  );
}
