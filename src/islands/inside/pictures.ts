import { createEffect, createSignal, on, onCleanup, type Accessor } from 'solid-js';
import { say, t } from '../../i18n/inside';
import { kindNamesOf } from '../../i18n/registry';
import type { Graphviz } from '../../worker/inside/graphviz.worker';
import type { Frame, FrameRequest, Terms } from '../../worker/inside/view';
import { createBridge, isCancellation } from '../engine/bridge';
import type { DocumentHandle } from '../engine/document-handle';

/** A frame together with Graphviz's drawing of it, so that words and picture never disagree. */
export interface Picture extends Frame {
  readonly request: FrameRequest;
  readonly svg: string | undefined;
}

export interface Pictures {
  readonly picture: Accessor<Picture | undefined>;
  readonly hasFailed: Accessor<boolean>;
  readonly retry: () => void;
  /** The whole structure that a picture shows part of. */
  readonly dotOf: (picture: Picture) => Promise<Blob>;
}

/** Keeps a picture up to date with the document. Requests that pile up collapse into the last. */
export function createPictures(
  doc: Accessor<DocumentHandle>,
  request: Accessor<FrameRequest>,
): Pictures {
  const [picture, setPicture] = createSignal<Picture>();
  const [hasFailed, setHasFailed] = createSignal(false);
  const closing = new AbortController();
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

  async function draw({ exhibit, drawing }: Frame): Promise<string | undefined> {
    if (!drawing) return undefined;
    const key = JSON.stringify(drawing);
    if (drawn?.key !== key) {
      const { title } = t.exhibits[exhibit];
      const caption = drawing.note ? `${title}. ${say(drawing.note)}` : title;
      const svg = await graphviz.run((api) => api.render(drawing, caption), closing.signal);
      drawn = { key, svg };
    }
    return drawn.svg;
  }

  async function develop(): Promise<void> {
    const words = await terms();
    // Asking after closing would start the recording again.
    closing.signal.throwIfAborted();
    const asked = request();
    const frame = await doc().askPort((port) => port.inside.frame(asked, words));
    setPicture({ ...frame, request: asked, svg: await draw(frame) });
  }

  async function refresh(): Promise<void> {
    isStale = true;
    if (isBusy) return;
    isBusy = true;
    while (isStale) {
      isStale = false;
      try {
        await develop();
        setHasFailed(false);
      } catch (error) {
        if (setHasFailed(!isCancellation(error))) console.error(error);
      }
    }
    isBusy = false;
  }

  createEffect(on([() => doc().version(), request], refresh));
  createEffect(() => {
    const open = doc();
    onCleanup(() => void open.askPort((port) => port.inside.close()));
  });
  onCleanup(() => {
    closing.abort();
    graphviz.stop();
  });

  return {
    picture,
    hasFailed,
    retry: () => void refresh(),
    async dotOf({ exhibit, request: { at } }) {
      const words = await terms();
      const { title } = t.exhibits[exhibit];
      return doc().askPort((port) => port.inside.dot({ exhibit, at }, words, title));
    },
  };
}
