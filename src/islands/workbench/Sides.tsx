import { createEffect, Index, on, Match, Show, Switch, type JSX } from 'solid-js';
import { BENCH_LIMITS } from '../../domain/workbench/constants';
import { t as inside } from '../../i18n/inside/panel';
import { t } from '../../i18n/workbench/bench';
import type { StructureView } from '../../worker/workbench/runner';
import { DrawingPane } from '../inside/DrawingPane';
import { createSaving, type DrawingFormat } from '../inside/saving';
import { StepControls } from '../inside/StepControls';
import { Steps } from '../inside/Steps';
import { Stopped, Waiting } from '../inside/Waiting';
import type { BenchDoc } from './commands';
import type { BenchPlayback, BenchScene } from './playback';
import styles from './Sides.module.css';

interface SidesProps {
  readonly doc: BenchDoc;
  readonly playback: BenchPlayback;
  /** One structure, or two side by side. */
  readonly count: number;
  /** What may make them take n² steps, and what to change. */
  readonly whySlow: string;
}

/** More than any n log n work on the most keys that a list holds. */
const QUADRATIC_STEPS = 20_000_000;

function explanationOf({
  explanation,
  refused,
}: StructureView): NonNullable<StructureView['explanation']> {
  if (!explanation) return { narration: t.skipped, counters: [] };
  if (!refused?.unsaid) return explanation;
  return { ...explanation, narration: `${explanation.narration} ${t.moreRefused(refused.unsaid)}` };
}

/** Each structure's drawing and narration, under one set of step controls. */
export default function Sides(props: SidesProps): JSX.Element {
  const saving = createSaving();
  const scene = (): BenchScene | undefined =>
    props.playback.stopped() ? undefined : props.playback.value();

  /**
   * Scrolls to the current line of pseudocode, which may be out of view with two structures side by
   * side.
   */
  function keepLineInView(box: HTMLElement): void {
    createEffect(
      on(scene, () => {
        const line = box.querySelector('li[aria-current=step]')?.getBoundingClientRect();
        box.scrollTop += line
          ? line.bottom + 4 - box.getBoundingClientRect().bottom
          : -box.scrollTop;
      }),
    );
  }

  function save(side: number, format: DrawingFormat): void {
    const { asked, rendered } = scene() ?? {};
    const shown = rendered?.[side];
    if (!asked || !shown) return;
    const { ask } = props.playback;
    void saving.save(format, {
      documentTitle: props.doc.status().title,
      shown,
      whole: (signal) => ask((runner) => runner.picture(asked, side), signal),
      dot: (signal) => ask((runner) => runner.dot(asked, side, shown.title), signal),
    });
  }

  return (
    <div class={styles.sides} data-count={props.count}>
      <div class={`${styles.controls} screen-only`}>
        <Show when={scene()?.view}>
          {(view) => (
            <StepControls
              timeline={view().timeline}
              position={props.playback.position() ?? 0}
              player={props.playback.player}
              onSeek={props.playback.seek}
            />
          )}
        </Show>
      </div>
      <Index each={Array.from({ length: props.count })}>
        {(_, side) => (
          <>
            <div class={styles.drawing} data-side={side}>
              <Show when={props.count > 1}>
                <h2>{scene()?.rendered[side]?.title}</h2>
              </Show>
              <DrawingPane
                isCompact
                rendered={scene()?.rendered[side]}
                anchor={scene()?.asked.anchors?.[side]}
                glideMs={props.playback.player.glideMs()}
                onAnchor={(anchor) => props.playback.moveWindow(side, anchor)}
                onSeek={props.playback.seek}
                onSave={(format) => save(side, format)}
                overlay={
                  <Show when={side === 0}>
                    <Waiting
                      task={props.playback.task}
                      label={t.running(props.playback.stepsRun())}
                      share={props.playback.stepsRun() / BENCH_LIMITS.steps}
                      hint={props.playback.stepsRun() > QUADRATIC_STEPS ? props.whySlow : ''}
                    />
                    <Waiting task={saving.task} label={inside.preparing} />
                  </Show>
                }
              >
                <Switch>
                  <Match when={side === 0 && props.playback.stopped()}>
                    <Stopped why={props.playback.stopped()} onRetry={props.playback.refresh} />
                  </Match>
                  <Match
                    when={
                      side === 0 && scene()?.tooLong !== undefined && !props.playback.task.isSlow()
                    }
                  >
                    <p role="alert">{t.tooLong((scene()?.tooLong ?? 0) + 1, props.whySlow)}</p>
                  </Match>
                </Switch>
              </DrawingPane>
            </div>
            <div
              ref={keepLineInView}
              class={styles.steps}
              data-side={side}
              tabindex="0"
              role="group"
              aria-label={scene()?.rendered[side]?.title ?? inside.step}
            >
              <Show when={scene()?.view}>
                {(view) => (
                  <Show when={view().sides[side]}>
                    {(own) => (
                      <Steps
                        heading={<h2>{view().heading}</h2>}
                        timeline={view().timeline}
                        explanation={explanationOf(own())}
                        isRefusal={own().refused !== undefined}
                      />
                    )}
                  </Show>
                )}
              </Show>
            </div>
          </>
        )}
      </Index>
    </div>
  );
}
