import { createEffect, createSignal, on, onCleanup, type Accessor } from 'solid-js';
import { say, t } from '../../i18n/inside';
import { kindNamesOf } from '../../i18n/registry';
import type { Graphviz } from '../../worker/inside/graphviz.worker';
import type { Frame, FrameRequest, Terms } from '../../worker/inside/view';
import { createBridge, isCancellation } from '../engine/bridge';
import type { DocumentHandle } from '../engine/document-handle';
import { createErrand, type Errand } from './errand';

/** A frame together with Graphviz's drawing of it, so that words and picture never disagree. */
export interface Picture extends Frame {
  readonly request: FrameRequest;
  readonly svg: string | undefined;
}

export type Halt = 'failed' | 'cancelled';

export interface Pictures {
  readonly picture: Accessor<Picture | undefined>;
  /** Why the picture is out of date, if it is. */
  readonly halt: Accessor<Halt | undefined>;
  readonly drawing: Errand;
  readonly retry: () => void;
  /** The whole structure that a picture shows part of. */
  readonly dotOf: (picture: Picture, signal: AbortSignal) => Promise<Blob | undefined>;
}

/** Keeps a picture up to date with the document. Requests that pile up collapse into the last. */
export function createPictures(
  doc: Accessor<DocumentHandle>,
  request: Accessor<FrameRequest>,
): Pictures {
  const [picture, setPicture] = createSignal<Picture>();
  const [halt, setHalt] = createSignal<Halt>();
  const errand = createErrand();
  const graphviz = createBridge<Graphviz>(
    () =>
      new Worker(new URL('../../worker/inside/graphviz.worker.ts', import.meta.url), {
        type: 'module',
      }),
  );
  const terms = async (): Promise<Terms> => ({ ...t.terms, kinds: await kindNamesOf(doc().kind) });
  let drawn: { key: string; svg: string } | undefined;
  let isBusy = false;
  let isStale = false;

  async function draw(
    { exhibit, drawing }: Frame,
    signal: AbortSignal,
  ): Promise<string | undefined> {
    if (!drawing) return undefined;
    const key = JSON.stringify(drawing);
    if (drawn?.key !== key) {
      const { title } = t.exhibits[exhibit];
      const caption = drawing.note ? `${title}. ${say(drawing.note)}` : title;
      const svg = await graphviz.run((api) => api.render(drawing, caption), signal);
      drawn = { key, svg };
    }
    return drawn.svg;
  }

  async function develop(signal: AbortSignal): Promise<Picture> {
    const words = await terms();
    // Asking after closing would start the recording again.
    signal.throwIfAborted();
    const asked = request();
    const frame = await doc().askPort((port) => port.inside.frame(asked, words));
    return { ...frame, request: asked, svg: await draw(frame, signal) };
  }

  async function refresh(): Promise<void> {
    isStale = true;
    if (isBusy) return;
    isBusy = true;
    while (isStale) {
      isStale = false;
      setHalt(undefined);
      try {
        setPicture(await errand.run(develop));
      } catch (error) {
        // Closing the panel cancels too, and nothing may be asked after that.
        if (setHalt(isCancellation(error) ? 'cancelled' : 'failed') === 'cancelled') break;
        console.error(error);
      }
    }
    isBusy = false;
  }

  createEffect(on([() => doc().version(), request], refresh));
  createEffect(() => {
    const open = doc();
    onCleanup(() => void open.askPort((port) => port.inside.close()));
  });
  onCleanup(() => graphviz.stop());

  return {
    picture,
    halt,
    drawing: errand,
    retry: () => void refresh(),
    dotOf({ exhibit, request: { at } }, signal) {
      const open = doc();
      signal.addEventListener('abort', () => void open.askPort((port) => port.inside.cancelDot()));
      return open.askPort((port) => port.inside.dot({ exhibit, at }, t.exhibits[exhibit].title));
    },
  };
}
