import { proxy } from 'comlink';
import { createEffect, createSignal, on, onCleanup, type Accessor } from 'solid-js';
import type { WindowAnchor } from '../../domain/structures/drawing/drawing';
import type { Timeline } from '../../domain/structures/playback/timeline';
import { language } from '../../i18n/language';
import type { BenchRequest, OperationView, BenchRunner } from '../../worker/workbench/runner';
import type { BenchOverview } from '../../worker/workbench/views';
import { createBridge, type Bridge } from '../engine/bridge';
import { createLatest, type LatestValue } from '../engine/latest';
import type { Remote } from '../engine/remote';
import { createPlayer, type StepPlayer } from '../inside/player';
import { createRenderer, type RenderedDrawing } from '../inside/rendering';
import type { BenchDoc } from './commands';

export interface BenchScene {
  readonly asked: BenchRequest;
  readonly overview: BenchOverview;
  readonly view?: OperationView;
  readonly rendered: readonly RenderedDrawing[];
  /** The operation that passed the limit on steps. */
  readonly tooLong?: number;
  readonly texts?: readonly (string | undefined)[];
}

export interface BenchPlayback extends LatestValue<BenchScene> {
  /** The operation and position last asked for, which may not be drawn yet. */
  readonly operation: Accessor<number | undefined>;
  readonly position: Accessor<number | undefined>;
  readonly stepsRun: Accessor<number>;
  readonly player: StepPlayer;
  readonly show: (operation: number) => void;
  readonly seek: (position: number) => void;
  /** Goes on into the next operation, or back into the one before. */
  readonly step: (by: 1 | -1) => void;
  readonly moveWindow: (side: number, anchor: WindowAnchor | undefined) => void;
  /** Asks the runner about the document as it is now. Aborting ends the runner. */
  readonly ask: <Value>(
    task: (runner: Remote<BenchRunner>) => Promise<Value>,
    signal: AbortSignal,
  ) => Promise<Value>;
}

export function createRunner(): Bridge<BenchRunner> {
  const runner = createBridge<BenchRunner>(
    () =>
      new Worker(new URL('../../worker/workbench/runner.worker.ts', import.meta.url), {
        type: 'module',
      }),
  );
  onCleanup(() => runner.stop());
  return runner;
}

/** Keeps the drawing up to date with the list, and with the step that the user has gone to. */
export function createPlayback(
  doc: BenchDoc,
  wantsText: Accessor<boolean>,
  startsAtStart: Accessor<boolean>,
): BenchPlayback {
  const runner = createRunner();
  const render = createRenderer();
  const [request, setRequest] = createSignal<BenchRequest>({});
  const [stepsRun, setStepsRun] = createSignal(0);
  let loadedVersion: number | undefined;

  const ask: BenchPlayback['ask'] = async (task, signal) => {
    const version = doc.version();
    try {
      if (loadedVersion !== version) {
        const bench = await doc.ask((service) => service.bench());
        await runner.run((api) => api.load(bench, language), signal);
        loadedVersion = version;
      }
      return await runner.run(task, signal);
    } catch (error) {
      loadedVersion = undefined;
      throw error;
    }
  };

  let known: { version: number; overview: BenchOverview } | undefined;

  /** A list that has grown or shrunk shows its last operation. Any other change keeps the place. */
  async function followDocument(): Promise<BenchOverview> {
    const version = doc.version();
    if (known?.version === version) return known.overview;
    const overview = await doc.ask((service) => service.overview(language));
    const added = overview.count - (known?.overview.count ?? overview.count);
    known = { version, overview };
    setRequest(({ operation }) => {
      if (added > 0 && startsAtStart()) return { operation: overview.count - added, position: 0 };
      return added === 0 ? { operation } : {};
    });
    return overview;
  }

  const latest = createLatest<BenchScene>(async (signal) => {
    const overview = await followDocument();
    const asked = request();
    if (overview.count === 0 && !wantsText()) return { asked, overview, rendered: [] };
    setStepsRun(0);
    const onProgress = (): ((steps: number) => void) =>
      proxy((steps: number) => void setStepsRun(steps));
    const view = await ask((api) => api.view(asked, onProgress()), signal);
    const texts = wantsText()
      ? await ask((api) => api.texts(asked, onProgress()), signal)
      : undefined;
    if (!view || 'tooLong' in view) return { asked, overview, rendered: [], texts, ...view };
    const rendered: RenderedDrawing[] = [];
    for (const [side, { drawing }] of view.sides.entries()) {
      rendered.push(await render(drawing, overview.setups[side]?.title ?? '', signal));
    }
    return { asked, overview, view, rendered, texts };
  });
  createEffect(on(doc.version, latest.restart));
  createEffect(on([request, wantsText], latest.refresh, { defer: true }));

  const timeline = (): Timeline | undefined => latest.value()?.view?.timeline;
  const shown = (): number | undefined => latest.value()?.view?.operation;
  const operation = (): number | undefined => request().operation;
  const isShown = (): boolean => (operation() ?? shown()) === shown();
  const position = (): number | undefined =>
    (isShown() ? request().position : undefined) ?? timeline()?.position;

  function goTo(to: number): void {
    if (to >= 0 && to <= (timeline()?.last ?? -1)) setRequest({ operation: shown(), position: to });
  }

  const player = createPlayer(timeline, position, goTo);

  function byHand(next: BenchRequest): void {
    player.stop();
    setRequest(next);
  }

  return {
    ...latest,
    operation,
    position,
    stepsRun,
    player,
    ask,
    show: (index) => byHand({ operation: index, position: startsAtStart() ? 0 : undefined }),
    seek(to) {
      player.stop();
      goTo(to);
    },
    step(by) {
      const [at, index, last] = [position(), shown(), timeline()?.last];
      if (at === undefined || index === undefined || last === undefined || !isShown()) return;
      if (at + by >= 0 && at + by <= last) byHand({ operation: index, position: at + by });
      else if (index + by >= 0 && index + by < (known?.overview.count ?? 0)) {
        byHand({ operation: index + by, position: by > 0 ? 0 : undefined });
      }
    },
    moveWindow(side, anchor) {
      const { anchors = [] } = request();
      byHand({
        ...request(),
        anchors: [0, 1].map((each) => (each === side ? anchor : anchors[each])),
      });
    },
  };
}
