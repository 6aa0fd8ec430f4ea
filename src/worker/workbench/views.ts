import type { Convention } from '../../domain/structures/module';
import { inLanguage, type LessonLanguage } from '../../domain/structures/playback/lesson';
import { STRUCTURE_NAMES, STRUCTURES, type StructureName } from '../../domain/structures/registry';
import { companionsOf, conventionsOf } from '../../domain/workbench/conventions';
import { operationOf, syntaxOf } from '../../domain/workbench/operations';
import type { Bench, BenchSetup, ListedOperation } from '../../domain/workbench/stored/schema';

/** A label shows this many keys of an operation. */
const MOST_KEYS = 8;

export interface Labelled<Name = string> {
  readonly name: Name;
  readonly label: string;
}

export interface ConventionView extends Labelled {
  readonly value: string | number;
  readonly choices: readonly Labelled[];
  readonly numbers?: Omit<NonNullable<Convention['numbers']>, 'label'> & {
    readonly label?: string;
  };
}

export interface SetupView {
  readonly structure: StructureName;
  /** Its name and, beside another of its kind, the conventions in which they differ. */
  readonly title: string;
  /** Only those that have an effect. */
  readonly conventions: readonly ConventionView[];
  readonly whySlow: string | undefined;
  readonly presets: readonly { readonly name: string; readonly isChosen: boolean }[];
}

export interface BenchOverview {
  readonly setups: readonly [SetupView, ...SetupView[]];
  readonly about: string;
  /** Keys to show how they are typed. */
  readonly sample: string;
  readonly operations: readonly (Labelled & { readonly takesKeys: boolean })[];
  readonly structures: readonly Labelled<StructureName>[];
  readonly companions: readonly Labelled<StructureName>[];
  /** Of the operations in the list. */
  readonly count: number;
}

export function setupView(
  setup: BenchSetup,
  other: BenchSetup | undefined,
  language: LessonLanguage,
): SetupView {
  const module = STRUCTURES[setup.structure];
  const values = conventionsOf(setup);
  const conventions = Object.entries(module.conventions)
    .filter(([, { applies }]) => applies?.(values) ?? true)
    .map(([name, { label, choices = {}, numbers }]) => ({
      name,
      label: inLanguage(label, language),
      value: values[name] ?? '',
      choices: Object.entries(choices).map(([choice, words]) => ({
        name: choice,
        label: inLanguage(words, language),
      })),
      numbers: numbers && {
        ...numbers,
        label: numbers.label && inLanguage(numbers.label, language),
      },
    }));
  const rival = other?.structure === setup.structure ? conventionsOf(other) : values;
  const differences = conventions
    .filter(({ name, value }) => rival[name] !== value)
    .map(
      ({ label, value, choices }) =>
        `${label}: ${choices.find(({ name }) => name === value)?.label ?? value}`,
    );
  const whySlow = module.whySlow?.(values);
  return {
    whySlow: whySlow && inLanguage(whySlow, language),
    structure: setup.structure,
    title: [inLanguage(module.name, language), ...differences].join(' · '),
    conventions,
    presets: Object.entries(module.presets).map(([name, preset]) => ({
      name,
      isChosen: Object.entries(preset).every(([convention, value]) => values[convention] === value),
    })),
  };
}

export function overviewOf(
  { setups: [first, second], operations }: Bench,
  language: LessonLanguage,
): BenchOverview {
  const module = STRUCTURES[first.structure];
  const labelled = (name: StructureName): Labelled<StructureName> => ({
    name,
    label: inLanguage(STRUCTURES[name].name, language),
  });
  return {
    setups: [
      setupView(first, second, language),
      ...(second ? [setupView(second, first, language)] : []),
    ],
    about: inLanguage(module.about, language),
    sample: syntaxOf(first.structure).sample,
    operations: Object.entries(module.operations).map(([name, { label, takes }]) => ({
      name,
      label: inLanguage(label, language),
      takesKeys: takes !== 'none',
    })),
    structures: STRUCTURE_NAMES.map(labelled),
    companions: companionsOf(first.structure).map(labelled),
    count: operations.length,
  };
}

/** As in "Insert 3 2 1". */
export function labelOf(
  structure: StructureName,
  { name, keys }: ListedOperation,
  language: LessonLanguage,
): string {
  const shown = syntaxOf(structure).write(
    keys.slice(0, STRUCTURES[structure].syntax ? MOST_KEYS / 2 : MOST_KEYS),
  );
  const isCut = shown.length < syntaxOf(structure).write(keys.slice(0, MOST_KEYS + 1)).length;
  return `${inLanguage(operationOf(structure, name).label, language)} ${shown}${isCut ? ` … (${keys.length})` : ''}`.trimEnd();
}
