import type { Mark, Write } from '../../domain/structures/steps';
import type { Beat } from './track';

/** The earliest of some writes to each field of each node. */
class FirstWrites {
  private readonly nodes = new Map<object, Map<PropertyKey, Write>>();

  constructor(beats: readonly Beat[]) {
    for (const write of beats.flatMap((beat) => beat.writes)) {
      const fields = this.nodes.get(write.node) ?? new Map<PropertyKey, Write>();
      if (!fields.has(write.field)) fields.set(write.field, write);
      this.nodes.set(write.node, fields);
    }
  }

  to(node: object, field: PropertyKey): Write | undefined {
    return this.nodes.get(node)?.get(field);
  }
}

/**
 * A structure as it was after some beats of its last operation. Nothing is copied or rewound: a
 * field reads as what the next write found there or, if none is to come, as it really is.
 */
export class Moment {
  /** The beat being shown. There is none before the first, or after the last. */
  readonly beat: Beat | undefined;
  /** Where the action is: this beat or, at either end, the nearest one. */
  readonly nearest: Beat | undefined;
  private readonly future: FirstWrites;
  private readonly recent: FirstWrites;

  /**
   * By default, the present with no operation behind it. `elsewhere` is the rest of the operation,
   * such as a rename in another structure, which has not happened before the first beat.
   */
  constructor(
    readonly beats: readonly Beat[] = [],
    readonly position = beats.length + 1,
    elsewhere: readonly Beat[] = [],
  ) {
    this.beat = beats[position - 1];
    this.nearest = this.beat ?? beats.at(position === 0 ? 0 : -1);
    this.future = new FirstWrites(position === 0 ? beats.concat(elsewhere) : beats.slice(position));
    this.recent = new FirstWrites(this.beat ? [this.beat] : beats.slice(0, position));
  }

  /** What the action is about, the main thing first. */
  get about(): readonly unknown[] {
    const { mark, writes = [] } = this.nearest ?? {};
    return mark?.about ?? [writes[0]?.node];
  }

  read<Node extends object, Key extends keyof Node>(node: Node, field: Key): Node[Key] {
    const write = this.future.to(node, field);
    return write ? (write.from as Node[Key]) : node[field];
  }

  /** Whether this beat changed the field or, after the last beat, the operation as a whole. */
  hasChanged<Node extends object>(node: Node, field: keyof Node): boolean {
    const write = this.recent.to(node, field);
    return write !== undefined && write.from !== this.read(node, field);
  }

  /** The latest mark so far that passes a test. */
  lastMark(test: (mark: Mark) => boolean): Mark | undefined {
    return this.beats.slice(0, this.position).findLast(({ mark }) => mark && test(mark))?.mark;
  }

  nextMark(test: (mark: Mark) => boolean): Mark | undefined {
    return this.beats.slice(this.position).find(({ mark }) => mark && test(mark))?.mark;
  }
}
