import type { Mark, MarkTable, Write } from '../steps';
import type { Step } from './recording';

/** The earliest of some writes to each field of each node. */
class FirstWrites {
  private readonly nodes = new Map<object, Map<PropertyKey, Write>>();

  constructor(steps: readonly Step[]) {
    for (const { writes } of steps) for (const write of writes) this.add(write);
  }

  add(write: Write): void {
    const fields = this.nodes.get(write.node) ?? new Map<PropertyKey, Write>();
    if (!fields.has(write.field)) fields.set(write.field, write);
    this.nodes.set(write.node, fields);
  }

  to(node: object, field: PropertyKey): Write | undefined {
    return this.nodes.get(node)?.get(field);
  }
}

type MarkNamed<Marks extends MarkTable, Name extends keyof Marks> = Mark<Pick<Marks, Name>>;

/**
 * A structure as it was after some steps of an operation. Nothing is copied or rewound: a field
 * reads as what the next write found there or, if none is to come, as it really is.
 */
export class StateAtStep {
  /** The step being shown. There is none before the first, or after the last. */
  readonly step: Step | undefined;
  /** Where the action is: this step or, at either end, the nearest one. */
  readonly nearest: Step | undefined;
  private readonly future: FirstWrites;
  private readonly recent: FirstWrites;

  /**
   * With no arguments, the structure as it is now. `elsewhere` holds the operation's steps in other
   * structures, such as a rename, so that position 0 shows the state before those too.
   */
  constructor(
    readonly steps: readonly Step[] = [],
    readonly position = steps.length + 1,
    elsewhere: readonly Step[] = [],
  ) {
    this.step = steps[position - 1];
    this.nearest = this.step ?? steps.at(position === 0 ? 0 : -1);
    this.future = new FirstWrites(position === 0 ? steps.concat(elsewhere) : steps.slice(position));
    this.recent = new FirstWrites(this.step ? [this.step] : steps.slice(0, position));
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

  /** Hides a write that the structure made later, so that this state does not change. */
  ignore(write: Write): void {
    this.future.add(write);
  }

  /** Whether this step changed the field or, after the last step, the operation as a whole. */
  hasChanged<Node extends object>(node: Node, field: keyof Node): boolean {
    const write = this.recent.to(node, field);
    return write !== undefined && write.from !== this.read(node, field);
  }
}

/** The same, for code that knows the structure's marks. */
export class MarkedState<Marks extends MarkTable = MarkTable> extends StateAtStep {
  /** The mark of the step being shown. */
  get mark(): Mark<Marks> | undefined {
    return this.step?.mark as Mark<Marks> | undefined;
  }

  get nearestMark(): Mark<Marks> | undefined {
    return this.nearest?.mark as Mark<Marks> | undefined;
  }

  /** The marks so far that have one of these names. */
  marksSoFar<Name extends keyof Marks>(...names: Name[]): MarkNamed<Marks, Name>[] {
    return this.marksAmong(this.steps.slice(0, this.position), names);
  }

  lastMark<Name extends keyof Marks>(...names: Name[]): MarkNamed<Marks, Name> | undefined {
    return this.marksSoFar(...names).at(-1);
  }

  nextMark<Name extends keyof Marks>(...names: Name[]): MarkNamed<Marks, Name> | undefined {
    return this.marksAmong(this.steps.slice(this.position), names)[0];
  }

  private marksAmong<Name extends keyof Marks>(
    steps: readonly Step[],
    names: readonly Name[],
  ): MarkNamed<Marks, Name>[] {
    const marks = steps.flatMap(({ mark, pointer }) => (mark && !pointer ? [mark] : []));
    return marks.filter(({ name }) => names.includes(name as Name)) as MarkNamed<Marks, Name>[];
  }
}
