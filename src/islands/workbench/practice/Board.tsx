import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import type { BoardLine, Spot } from '../../../domain/structures/practice/board';
import { t } from '../../../i18n/workbench/practice';
import { say } from '../../../i18n/workbench/verdicts';
import type { BoardView } from '../../../worker/workbench/practice/views';
import styles from './Board.module.css';

/** From the middle of the spot that an arrow points at to its tip. */
const TIP = 23;

interface BoardProps {
  readonly board: BoardView;
  readonly selected?: string | undefined;
  /** Without it, the board is a picture. */
  readonly onPress?: (spot: Spot<string>) => void;
}

function arrowHead({ from, to }: BoardLine): string {
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return `translate(${to.x} ${to.y}) rotate(${degrees}) translate(${-TIP})`;
}

function Notes(props: { readonly spot: Spot<string> }): JSX.Element {
  return (
    <>
      {props.spot.label}
      <Show when={props.spot.above}>
        {(words) => <i aria-hidden="true" data-above={say(words())} />}
      </Show>
      <Show when={props.spot.below}>
        {(words) => <i aria-hidden="true" data-below={say(words())} />}
      </Show>
    </>
  );
}

/** A practice board. Its lengths are in `--unit`, which its container must set. */
export function Board(props: BoardProps): JSX.Element {
  const spots = createMemo(() => new Map(props.board.spots.map((spot) => [spot.id, spot])));

  function SpotOf(own: { readonly id: string }): JSX.Element {
    // It keeps its last look while it is being removed.
    const spot = createMemo<Spot<string> | undefined>((last) => spots().get(own.id) ?? last);
    return (
      <Show when={spot()}>
        {(shown) => {
          const place = (): JSX.CSSProperties => ({
            '--x': shown().x,
            '--y': shown().y,
            '--across': shown().width,
          });
          const name = (): string =>
            [shown().name, shown().below].flatMap((words) => (words ? say(words) : [])).join(', ');
          return (
            <Show
              when={props.onPress && shown().look !== 'caption'}
              fallback={
                <span class={styles.spot} data-look={shown().look} style={place()}>
                  <Notes spot={shown()} />
                </span>
              }
            >
              <button
                type="button"
                class={styles.spot}
                data-look={shown().look}
                data-taken={shown().isTaken}
                style={place()}
                aria-label={name()}
                aria-pressed={shown().isSelectable ? props.selected === own.id : undefined}
                aria-disabled={shown().to === undefined && !shown().isSelectable}
                onClick={() => props.onPress?.(shown())}
              >
                <Notes spot={shown()} />
              </button>
            </Show>
          );
        }}
      </Show>
    );
  }

  return (
    <Show when={spots().size > 0} fallback={<p class={styles.empty}>{t.empty}</p>}>
      <div
        class={styles.board}
        style={{ '--width': props.board.width, '--height': props.board.height }}
      >
        <svg viewBox={`0 0 ${props.board.width} ${props.board.height}`} aria-hidden="true">
          <Index each={props.board.lines}>
            {(line) => (
              <g data-taken={line().isTaken}>
                <line x1={line().from.x} y1={line().from.y} x2={line().to.x} y2={line().to.y} />
                <Show when={line().isArrow}>
                  <path d="M0 0-11-5v10z" transform={arrowHead(line())} />
                </Show>
              </g>
            )}
          </Index>
        </svg>
        <For each={[...spots().keys()]}>{(id) => <SpotOf id={id} />}</For>
      </div>
    </Show>
  );
}
