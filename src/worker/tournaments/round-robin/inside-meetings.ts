import { widthFor } from '../../../domain/structures/drawing/builder';
import type { Box, Drawing } from '../../../domain/structures/drawing/drawing';
import {
  noteOnArea,
  positionsIn,
  search,
  spanOf,
  type Viewpoint,
} from '../../../domain/structures/drawing/window';
import { pairKey } from '../../../domain/tournaments/stages/round-robin/schedule';
import type { ScheduleAtMatch } from './schedule';

const WINDOW = 12;
const CELL = 34;
const GAP = 3;

interface Meeting {
  readonly round: number;
  readonly match: number;
}

/** Everyone against everyone, each cell holding the rounds in which the two meet. */
export function drawMeetings(schedule: ScheduleAtMatch, viewpoint: Viewpoint): Drawing {
  const { group, match } = schedule;
  const count = group.names.length;
  const meetings = new Map<number, Meeting[]>();
  for (const [round, pairs] of group.rounds.entries()) {
    for (const [index, pair] of pairs.entries()) {
      const key = pairKey(pair, count);
      meetings.set(key, [...(meetings.get(key) ?? []), { round, match: index }]);
    }
  }
  const meetingsOf = (home: number, away: number): Meeting[] =>
    meetings.get(pairKey({ home, away }, count)) ?? [];
  const labelOf = (home: number, away: number): string =>
    meetingsOf(home, away)
      .map(({ round }) => round + 1)
      .join(', ');

  const found = search(
    viewpoint,
    () => group.names.keys(),
    (one) => schedule.nameOf(one),
  );
  const rows = spanOf(count, WINDOW, found ?? match?.home ?? 0, viewpoint, 'row');
  const columns = spanOf(count, WINDOW, match?.away ?? 0, viewpoint, 'column');
  const [homes, aways] = [positionsIn(rows), positionsIn(columns)];
  const headingOf = (one: number): string => `${one + 1}. ${schedule.nameOf(one)}`;
  const margin = widthFor(homes.map((home) => ({ label: headingOf(home) })));
  const width = widthFor(
    homes.flatMap((home) => aways.map((away) => ({ label: labelOf(home, away) }))),
    CELL + 6,
  );
  const cellAt = (row: number, column: number): Pick<Box, 'x' | 'y' | 'width' | 'height'> => ({
    x: column * (width + GAP) + width / 2,
    y: row * (CELL + GAP),
    width,
    height: CELL,
  });

  const boxes = aways.map((away, column): Box => ({
    id: `c${away}`,
    label: `${away + 1}`,
    role: 'header',
    ...cellAt(-1, column),
  }));
  for (const [row, home] of homes.entries()) {
    const place = { ...cellAt(row, 0), x: -margin / 2 - GAP, width: margin };
    const emphasis = home === found ? 'found' : undefined;
    boxes.push({ id: `r${home}`, label: headingOf(home), role: 'header', ...place, emphasis });
    for (const [column, away] of aways.entries()) {
      const ids = meetingsOf(home, away);
      const now = ids.find(({ round }) => round === schedule.round);
      const id = now ?? ids[0];
      boxes.push({
        id: `m${home}_${away}`,
        label: labelOf(home, away),
        role: id ? 'item' : 'empty',
        tint: now && 'blue',
        ...cellAt(row, column),
        emphasis: home === match?.home && away === match.away ? 'focus' : undefined,
        position: id && schedule.positionOf(id.round, id.match),
      });
    }
  }
  return { boxes, arrows: [], ...noteOnArea(rows, columns) };
}
