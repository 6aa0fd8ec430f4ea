const UNIQUE = ['hero', 'castle'];

/** The rules of building, on plain arrays and one cell at a time. */
export class NaiveLevel {
  grid = [Array(4).fill(null), Array(4).fill(null)];
  list = [];
  take = 'queue';
  clip = [];

  get objects() {
    return [...this.list, ...this.grid.flat().filter(Boolean)];
  }

  cells() {
    return this.grid.flatMap((line, row) => line.map((_, column) => ({ row, column })));
  }

  within({ from, to }) {
    const between = (value, a, b) => value >= Math.min(a, b) && value <= Math.max(a, b);
    return this.cells().filter(
      ({ row, column }) =>
        between(row, from.row, to.row) && between(column, from.column, to.column),
    );
  }

  /** Undefined off the board, and null in a free cell. */
  at({ row, column }) {
    return this.grid[row]?.[column];
  }

  put({ row, column }, object) {
    this.grid[row][column] = object;
  }

  region(start) {
    if (this.at(start) === undefined) return [];
    const alike = this.cells().filter((at) => this.at(at)?.kind === this.at(start)?.kind);
    const distance = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
    let region = [start];
    for (let size = 0; size < region.length;) {
      size = region.length;
      const known = region;
      region = alike.filter((at) => known.some((other) => distance(at, other) <= 1));
    }
    return region;
  }

  load(kind, name, count) {
    const existing = this.objects.filter((object) => object.kind === kind).length;
    if (UNIQUE.includes(kind) && existing + count > 1) return;
    this.list.push(...Array(count).fill({ kind, name }));
  }

  rename(index, name) {
    if (this.list[index]) this.list[index] = { ...this.list[index], name };
  }

  discard(index) {
    this.list.splice(index, 1);
  }

  configure({ take }) {
    this.take = take;
  }

  draw(shape, ink) {
    if (UNIQUE.includes(ink)) return this.paint(shape.to, ink);
    for (const at of shape.type === 'fill' ? this.region(shape.to) : this.within(shape)) {
      if (ink === 'eraser') this.erase(at);
      else this.paint(at, ink);
    }
  }

  erase(at) {
    if (this.at(at)) this.list.push(this.at(at));
    this.put(at, null);
  }

  /** What is painted over waits aside, so that one edit never takes back what it has just replaced. */
  replaced = [];

  settle() {
    this.list.push(...this.replaced.splice(0));
  }

  paint(at, ink, isPaste = false) {
    const there = this.at(at);
    if (there === undefined || (there && (ink === 'list' || (there.kind === ink && !isPaste))))
      return;
    if (there) this.replaced.push(there);
    const old = UNIQUE.includes(ink) && this.cells().find((cell) => this.at(cell)?.kind === ink);
    if (old && !isPaste) {
      this.put(at, this.at(old));
      return this.put(old, null);
    }
    const fits = ({ kind }) => ink === 'list' || kind === ink;
    const index = this.take === 'queue' ? this.list.findIndex(fits) : this.list.findLastIndex(fits);
    if (index >= 0) this.put(at, this.list.splice(index, 1)[0]);
    else if (ink !== 'list') this.put(at, { kind: ink, name: '' });
  }

  clear(area) {
    for (const at of this.within(area)) this.erase(at);
  }

  copy(area) {
    const top = Math.min(area.from.row, area.to.row);
    const left = Math.min(area.from.column, area.to.column);
    const clip = this.within(area)
      .filter((at) => this.at(at))
      .map((at) => [at.row - top, at.column - left, this.at(at).kind]);
    if (clip.length > 0) this.clip = clip;
  }

  paste({ row, column }) {
    const placed = this.grid.flat().map((object) => object?.kind);
    for (const [down, across, kind] of this.clip) {
      if (UNIQUE.includes(kind) && placed.includes(kind)) continue;
      this.paint({ row: row + down, column: column + across }, kind, true);
    }
  }

  slide(area, by) {
    const moved = structuredClone(this.grid);
    const from = this.within(area).filter((at) => this.at(at));
    for (const { row, column } of from) moved[row][column] = null;
    for (const at of from) {
      if (moved[at.row + by.row]?.[at.column + by.column] !== null) return;
      moved[at.row + by.row][at.column + by.column] = this.at(at);
    }
    this.grid = moved;
  }

  length(axis) {
    return axis === 'row' ? this.grid.length : this.grid[0].length;
  }

  insertLines({ axis, index, count }) {
    if (index > this.length(axis)) return;
    for (let added = 0; added < count; added++) {
      if (axis === 'row') this.grid.splice(index, 0, Array(this.length('column')).fill(null));
      else for (const line of this.grid) line.splice(index, 0, null);
    }
  }

  grow(axis) {
    this.insertLines({ axis, index: this.length(axis), count: 1 });
  }

  deleteLines({ axis, index, count }) {
    if (index + count > this.length(axis) || this.length(axis) === count) return;
    for (const at of this.cells())
      if (at[axis] >= index && at[axis] < index + count) this.erase(at);
    if (axis === 'row') this.grid.splice(index, count);
    else for (const line of this.grid) line.splice(index, count);
  }
}
