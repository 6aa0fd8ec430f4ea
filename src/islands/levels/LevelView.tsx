import { Show, untrack, type JSX } from 'solid-js';
import { BoardPrintout } from './board/BoardPrintout';
import type { LevelDoc } from './editor/editor';
import { LevelEditor } from './LevelEditor';

/** A level's editor, and what it prints. */
export default function LevelView(props: { readonly doc: LevelDoc }): JSX.Element {
  const overview = untrack(() => props.doc).view((service) => service.overview());
  return (
    <Show when={overview()}>
      {(level) => (
        <>
          <LevelEditor doc={props.doc} level={level()} />
          <BoardPrintout doc={props.doc} />
        </>
      )}
    </Show>
  );
}
