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

  paint(at, ink) {
    if (this.at(at) !== null) return;
    const old = UNIQUE.includes(ink) && this.cells().find((cell) => this.at(cell)?.kind === ink);
    if (old) {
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
    for (const [down, across, kind] of this.clip) {
      if (!UNIQUE.includes(kind)) this.paint({ row: row + down, column: column + across }, kind);
    }
  }

  /** Keeps moving any object that has room and has not moved yet, in no particular order. */
  slide(area, by) {
    const target = ({ row, column }) => ({ row: row + by.row, column: column + by.column });
    const waiting = this.within(area).filter((at) => this.at(at));
    for (;;) {
      const index = waiting.findIndex((at) => this.at(target(at)) === null);
      if (index < 0) return;
      const [from] = waiting.splice(index, 1);
      this.put(target(from), this.at(from));
      this.put(from, null);
    }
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

  deleteLine(axis, index) {
    if (index >= this.length(axis) || this.length(axis) === 1) return;
    for (const at of this.cells()) if (at[axis] === index) this.erase(at);
    if (axis === 'row') this.grid.splice(index, 1);
    else for (const line of this.grid) line.splice(index, 1);
  }
}
