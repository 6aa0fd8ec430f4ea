import { createEffect, createSignal, onCleanup, Show, type JSX } from 'solid-js';
import { Portal } from 'solid-js/web';
import type { DocumentHandle } from '../engine/document-handle';
import { onWindow } from '../ui/events';

/** The browser does not wait for a worker once it prints, so the data is fetched when edits pause. */
const PAUSE_MS = 300;

interface PrintoutProps<Data> {
  readonly doc: Pick<DocumentHandle, 'version' | 'status'>;
  readonly load: () => Promise<Data>;
  readonly children: (data: Data) => JSX.Element;
}

/**
 * What the browser's own Print shows in place of a screen that cannot go on paper, such as a canvas
 * or a table of which only some rows exist.
 */
export function Printout<Data>(props: PrintoutProps<Data>): JSX.Element {
  const [data, setData] = createSignal<Data>();
  const [isPrinting, setIsPrinting] = createSignal(false);
  onWindow('beforeprint', () => setIsPrinting(true));
  onWindow('afterprint', () => setIsPrinting(false));
  createEffect<number>((delay) => {
    const { doc, load } = props;
    doc.version();
    const timer = setTimeout(() => void load().then((loaded) => setData(() => loaded)), delay);
    onCleanup(() => clearTimeout(timer));
    return PAUSE_MS;
  }, 0);
  return (
    <Show when={isPrinting() && data()} keyed>
      {(loaded) => (
        <Portal>
          <article class="printout">
            <h2>{props.doc.status().title}</h2>
            {props.children(loaded)}
          </article>
        </Portal>
      )}
    </Show>
  );
}
