import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import { SIDES } from '../../../domain/tournaments/constants';
import type { Side } from '../../../domain/tournaments/match-result';
import { stageWords } from '../../../i18n/tournaments/stages';
import type { MatchView, TreeView } from '../../../worker/tournaments/views/matches';
import {
  deciderText,
  figuresText,
  joined,
  resultText,
  sideText,
  stateText,
  tieCaption,
} from '../phrases';
import { columnsOf, layOut, treeTitle, type BracketLayout, type BracketNode } from './layout';

/** A bracket as plain SVG, with no styles from the page, for paper, a file or a projector. */

const METRICS = { width: 168, gap: 18, height: 94, middle: 45 };
const ROW = 32;
const SCORE = 30;
const HEADER = 46;
const MARGIN = 2;

interface BracketColours {
  readonly ink: string;
  readonly soft: string;
  readonly card: string;
  readonly winner: string;
}

const PAPER: BracketColours = {
  ink: '#000000',
  soft: '#555555',
  card: '#ffffff',
  winner: '#ffe9a8',
};

interface LabelProps {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly room: number;
  readonly fill: string;
  readonly weight?: number;
}

/** Text that is too long is set smaller, and then narrower. It is never cut. */
function Label(props: LabelProps): JSX.Element {
  const ems = (): number => 0.56 * props.text.length;
  const size = (): number => Math.max(0.7 * props.size, Math.min(props.size, props.room / ems()));
  return (
    <text
      x={props.x}
      y={props.y}
      fill={props.fill}
      font-size={String(size())}
      font-weight={props.weight ?? 600}
      textLength={ems() * size() > props.room + 1 ? props.room : undefined}
      lengthAdjust="spacingAndGlyphs"
    >
      {props.text}
    </text>
  );
}

interface CardProps {
  readonly match: MatchView;
  readonly seeds: BracketNode['seeds'];
  readonly colours: BracketColours;
  readonly blank: boolean;
}

function Card(props: CardProps): JSX.Element {
  const { width, middle } = METRICS;
  const top = (side: Side): number => middle - (side === 'home' ? ROW : 0);
  const isThrough = (side: Side): boolean => !props.blank && props.match.tie?.through === side;
  function mark(side: Side): string | number {
    const { result, sets, winner } = props.match;
    if (props.blank) return '';
    return (result.kind === 'score' ? result : sets)?.[side] ?? (winner === side ? '✓' : '');
  }
  function note(): string {
    const { match, blank } = props;
    const { result } = match;
    if (blank) return stateText(match) ?? '';
    return joined(
      result.kind === 'sets' && figuresText(result),
      stateText(match) ?? (result.kind !== 'outcome' && resultText(match)),
      deciderText(match),
    );
  }
  return (
    <>
      <Label
        text={joined(tieCaption(props.match), props.match.time, props.match.place)}
        x={0}
        y={9}
        size={10}
        room={width}
        fill={props.colours.soft}
      />
      <For each={SIDES}>
        {(side) => (
          <>
            <rect
              y={top(side)}
              width={width}
              height={ROW}
              fill={isThrough(side) ? props.colours.winner : props.colours.card}
              stroke={props.colours.ink}
            />
            <path d={`M${width - SCORE} ${top(side)}v${ROW}`} stroke={props.colours.ink} />
            <Show
              when={props.match[side].name}
              fallback={
                <Label
                  text={sideText(props.match[side])}
                  x={4}
                  y={top(side) + 11}
                  size={10}
                  room={width - SCORE - 8}
                  fill={props.colours.soft}
                />
              }
            >
              {(name) => (
                <Label
                  text={props.seeds[side] ? `${props.seeds[side]}. ${name()}` : name()}
                  x={5}
                  y={top(side) + 21}
                  size={14}
                  room={width - SCORE - 10}
                  fill={props.colours.ink}
                  weight={isThrough(side) ? 800 : 600}
                />
              )}
            </Show>
            <text
              x={width - SCORE / 2}
              y={top(side) + 21}
              text-anchor="middle"
              font-size="14"
              font-weight={800}
              fill={props.colours.ink}
            >
              {mark(side)}
            </text>
          </>
        )}
      </For>
      <Label
        text={note()}
        x={0}
        y={middle + ROW + 10}
        size={9}
        room={width}
        fill={props.colours.ink}
      />
    </>
  );
}

export function pictureSize(tree: TreeView): Pick<BracketLayout, 'width' | 'height'> {
  const { width, height } = layOut(tree, METRICS);
  return { width: width + 2 * MARGIN, height: height + HEADER };
}

interface BracketPictureProps {
  readonly tree: TreeView;
  readonly colours?: BracketColours;
  /** Leaves the scores out, to be filled in by hand. */
  readonly blank?: boolean;
  readonly y?: number;
}

export function BracketPicture(props: BracketPictureProps): JSX.Element {
  const layout = createMemo(() => layOut(props.tree, METRICS));
  const size = createMemo(() => pictureSize(props.tree));
  const colours = (): BracketColours => props.colours ?? PAPER;
  return (
    <svg
      role="img"
      aria-label={treeTitle(props.tree) ?? stageWords.bracket.name}
      y={props.y}
      width={size().width}
      height={size().height}
      viewBox={`${-MARGIN} ${-HEADER} ${size().width} ${size().height}`}
      font-family="Nunito, system-ui, sans-serif"
    >
      <Label
        text={treeTitle(props.tree) ?? ''}
        x={0}
        y={-30}
        size={15}
        room={layout().width}
        fill={colours().ink}
        weight={800}
      />
      <path d={layout().lines} fill="none" stroke={colours().ink} stroke-width="1.5" />
      <Index each={columnsOf(props.tree)}>
        {(column, index) => (
          <g transform={`translate(${layout().left(index)})`}>
            <Label
              text={column().name}
              x={0}
              y={-9}
              size={13}
              room={METRICS.width}
              fill={colours().ink}
              weight={800}
            />
            <For each={column().nodes}>
              {(node) => (
                <For each={node.matches.filter(({ state }) => state !== 'unneeded')}>
                  {(match, leg) => (
                    <g transform={`translate(0 ${layout().top(node) + leg() * METRICS.height})`}>
                      <Card
                        match={match}
                        seeds={leg() ? {} : node.seeds}
                        colours={colours()}
                        blank={props.blank ?? false}
                      />
                    </g>
                  )}
                </For>
              )}
            </For>
          </g>
        )}
      </Index>
    </svg>
  );
}
