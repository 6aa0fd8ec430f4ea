import { defined } from '../../../domain/defined';
import { TWO_LINES, widthFor } from '../../../domain/structures/drawing/builder';
import type { Arrow, Box, BoxText, Drawing } from '../../../domain/structures/drawing/drawing';
import {
  noteOnLine,
  search,
  spanOf,
  type Viewpoint,
} from '../../../domain/structures/drawing/window';
import { inLanguage, type LessonLanguage } from '../../../domain/structures/playback/lesson';
import type { ScheduleAtMatch } from './schedule';

const WINDOW = 12;
const ROW = TWO_LINES + 16;

/** One line of the drawing: a match, or someone who rests. */
interface Line {
  readonly participants: readonly number[];
  readonly position?: number;
}

/**
 * Both formulas are the circle method: all but the last number stand in a ring, and each meets the
 * one opposite. The ring is drawn with the pivot on top, so it turns from round to round.
 */
function linesOf(schedule: ScheduleAtMatch): Line[] {
  const { group, round, pivot, size } = schedule;
  const matches = defined(group.rounds[round]).map(({ home, away }, match) => ({
    participants: [home, away],
    position: schedule.positionOf(round, match),
  }));
  const resting = [...group.names.keys()].filter(
    (one) => !matches.some(({ participants }) => participants.includes(one)),
  );
  const lines = [...matches, ...resting.map((one) => ({ participants: [one] }))];
  if (pivot === undefined) return lines;
  const steps = (one: number): number => (one === size - 1 ? size : schedule.stepsFrom(pivot, one));
  const depth = ({ participants }: Line): number => Math.min(...participants.map(steps));
  return lines
    .map((line) => ({
      ...line,
      participants: line.participants.toSorted((a, b) => steps(b) - steps(a)),
    }))
    .sort((a, b) => depth(a) - depth(b));
}

export function drawRound(
  schedule: ScheduleAtMatch,
  viewpoint: Viewpoint,
  language: LessonLanguage,
): Drawing {
  const { group, round, match, pivot } = schedule;
  const lines = linesOf(schedule);
  const found = search(
    viewpoint,
    () => group.names.keys(),
    (one) => schedule.nameOf(one),
  );
  const focus = lines.findIndex(({ participants }) =>
    participants.includes(found ?? match?.home ?? 0),
  );
  const span = spanOf(lines.length, WINDOW, focus, viewpoint);
  const shown = lines.slice(span.start, span.end);
  const textOf = (one: number, { position }: Line): BoxText => ({
    label: schedule.nameOf(one),
    detail:
      position === undefined
        ? `${one + 1} · ${inLanguage(['rests', 'descansa'], language)}`
        : `${one + 1}`,
    tint: one === pivot ? 'violet' : undefined,
  });
  const width = widthFor(
    shown.flatMap((line) => line.participants.map((one) => textOf(one, line))),
    84,
  );

  const boxes = shown.flatMap((line, offset) =>
    line.participants.map((one, side): Box => {
      const index = span.start + offset;
      const isOnTop = pivot !== undefined && index === 0;
      const bulge =
        pivot === undefined ? 0 : 70 * Math.sin((Math.PI * index) / (lines.length - 0.5));
      const isPlaying = one === match?.home || one === match?.away;
      return {
        ...textOf(one, line),
        id: `p${one}`,
        role: 'item',
        x: isOnTop ? 0 : Math.round((side === 0 ? -1 : 1) * (width / 2 + 24 + bulge)),
        y: offset * ROW - (isOnTop && one !== pivot ? ROW + 20 : 0),
        width,
        height: TWO_LINES,
        emphasis: one === found ? 'found' : isPlaying ? 'focus' : undefined,
        position: line.position,
      };
    }),
  );
  const arrows = defined(group.rounds[round])
    .filter(({ home }) => boxes.some(({ id }) => id === `p${home}`))
    .map((pair): Arrow => ({
      from: `p${pair.home}`,
      to: `p${pair.away}`,
      name: 'hosts',
      role: 'single',
      isChanged: pair === match,
    }));
  return { boxes, arrows, ...noteOnLine(span, 1) };
}
