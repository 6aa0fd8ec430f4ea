import { defined } from '../../../domain/defined';
import { resting } from '../../../domain/tournaments/schedule';
import { nameOf } from '../../../domain/tournaments/tournament';
import type { Scene } from '../../inside/exhibit';
import type { Arrow, Box, Look } from '../../inside/graph';
import { TWO_LINES, widthFor } from '../../inside/sketch';
import type { Terms } from '../../inside/view';
import { framingOfLine, search, spanOf, type Viewpoint } from '../../inside/window';
import type { ScheduleStory } from './story';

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
function linesOf(schedule: ScheduleStory): Line[] {
  const { tournament, round, pivot, size } = schedule;
  const matches = defined(tournament.rounds[round]).map(({ home, away }, match) => ({
    participants: [home, away],
    position: schedule.positionOf(round, match),
  }));
  const lines = [...matches, ...resting(tournament, round).map((one) => ({ participants: [one] }))];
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
  schedule: ScheduleStory,
  viewpoint: Viewpoint,
  terms: Terms,
): Scene['drawing'] {
  const { tournament, round, match, pivot } = schedule;
  const lines = linesOf(schedule);
  const found = search(
    viewpoint,
    () => tournament.participants.keys(),
    (one) => nameOf(tournament, one),
  );
  const focus = lines.findIndex(({ participants }) =>
    participants.includes(found ?? match?.home ?? 0),
  );
  const span = spanOf(lines.length, WINDOW, focus, viewpoint);
  const shown = lines.slice(span.start, span.end);
  const lookOf = (one: number, { position }: Line): Look => ({
    label: nameOf(tournament, one),
    detail: position === undefined ? `${one + 1} · ${terms.rests}` : `${one + 1}`,
    tint: one === pivot ? 'violet' : undefined,
  });
  const width = widthFor(
    shown.flatMap((line) => line.participants.map((one) => lookOf(one, line))),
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
        ...lookOf(one, line),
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
  const arrows = defined(tournament.rounds[round])
    .filter(({ home }) => boxes.some(({ id }) => id === `p${home}`))
    .map((pair): Arrow => ({
      from: `p${pair.home}`,
      to: `p${pair.away}`,
      name: 'hosts',
      role: 'single',
      isChanged: pair === match,
    }));
  return { boxes, arrows, ...framingOfLine(span, 1) };
}
