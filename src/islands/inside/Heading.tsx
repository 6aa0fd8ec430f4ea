import { Index, Show, type JSX } from 'solid-js';
import { t } from '../../i18n/inside/panel';
import type { InsideView } from '../../worker/inside/inspector';

interface HeadingProps {
  readonly view: InsideView | undefined;
  readonly onSeek: (position: number) => void;
}

/** What the steps are of and, for a schedule, which round. */
export function Heading(props: HeadingProps): JSX.Element {
  function round(): number | undefined {
    const position = props.view?.timeline?.position ?? 0;
    return props.view?.rounds?.findLastIndex((start) => start <= position);
  }
  return (
    <>
      <Show when={props.view?.heading} keyed>
        {({ name, subject }) => <h2>{t.headings[name] + (subject ? `: ${subject}` : '')}</h2>}
      </Show>
      <Show when={props.view?.rounds}>
        <select
          aria-label={t.round}
          onChange={(event) => props.onSeek(Number(event.currentTarget.value))}
        >
          <Index each={props.view?.rounds}>
            {(start, index) => (
              <option value={start()} selected={index === round()}>
                {t.roundNumber(index + 1)}
              </option>
            )}
          </Index>
        </select>
      </Show>
    </>
  );
}
