import type { Arrow, Box } from '../../domain/structures/drawing/drawing';

interface Point {
  readonly x: number;
  readonly y: number;
}

/** The tip of the arrowhead, if there is one, and then the four points of a cubic curve. */
type Route = readonly Point[];

const ARROWHEAD = 7;
/** How far from the centre line each of two opposite arrows runs. */
const LANE = 6;

const along = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y) || 1;

function covers(box: Box, { x, y }: Point): boolean {
  return Math.abs(x - box.x) < box.width / 2 && Math.abs(y - box.y) < box.height / 2;
}

/** Where the way from a point inside a box toward another point leaves the box. */
function exit(box: Box, inside: Point, toward: Point): Point {
  const shareTo = (axis: 'x' | 'y', size: number): number => {
    const way = toward[axis] - inside[axis];
    return way === 0
      ? Infinity
      : (box[axis] + Math.sign(way) * (size / 2 + 1) - inside[axis]) / way;
  };
  return along(inside, toward, Math.min(shareTo('x', box.width), shareTo('y', box.height), 1));
}

function straight(start: Point, tip: Point): Route {
  const end = along(tip, start, ARROWHEAD / distance(start, tip));
  return [tip, start, along(start, end, 1 / 3), along(start, end, 2 / 3), end];
}

/** From under the parent, on the child's side, to the top of the child; the way back runs inside. */
function branch(parent: Box, child: Box, inset: number, fromX?: number): [Point, Point] {
  const side = Math.sign(child.x - parent.x);
  return [
    {
      x: fromX ?? parent.x + side * (Math.min(18, parent.width / 3) - inset),
      y: parent.y + parent.height / 2 + 1,
    },
    { x: child.x - side * inset * 1.5, y: child.y - child.height / 2 - 1 },
  ];
}

/** Opposite arrows keep to their own lanes, and one that skips a box bows round it. */
export function route({ role, fromX }: Arrow, from: Box, to: Box, boxes: readonly Box[]): Route {
  if (role === 'child') return straight(...branch(from, to, 0, fromX));
  if (role === 'parent') {
    const [tip, start] = branch(to, from, 10);
    return straight(start, tip);
  }
  if (role === 'line') {
    const [start, end] = [exit(from, from, to), exit(to, to, from)];
    return [start, along(start, end, 1 / 3), along(start, end, 2 / 3), end];
  }
  const length = distance(from, to);
  const normal = { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
  const aside = ({ x, y }: Point, by: number): Point => ({
    x: x + normal.x * by,
    y: y + normal.y * by,
  });
  const lane = role === 'single' || role === 'edge' ? 0 : LANE;
  const [a, b] = [aside(from, lane), aside(to, lane)];
  const obstacle = boxes.find(
    (box) => box !== from && box !== to && box.role !== 'weight' && covers(box, along(a, b, 0.5)),
  );
  if (!obstacle) return straight(exit(from, a, b), exit(to, b, a));

  const bow = (Math.abs(normal.x) * obstacle.width + Math.abs(normal.y) * obstacle.height) / 2 + 10;
  const [first, second] = [aside(along(a, b, 0.25), bow), aside(along(a, b, 0.75), bow)];
  const tip = exit(to, b, second);
  const end = along(tip, second, ARROWHEAD / distance(tip, second));
  return [tip, exit(from, a, first), first, second, end];
}
