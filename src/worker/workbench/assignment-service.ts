import type { ReceivedHandIn } from '../../domain/hand-in';
import { fail, ok, type Result } from '../../domain/result';
import type { Conventions } from '../../domain/structures/module';
import { inLanguage, type LessonLanguage } from '../../domain/structures/playback/lesson';
import type { TopicLevel } from '../../domain/structures/practice/topic';
import {
  PRACTICE,
  STRUCTURE_NAMES,
  STRUCTURES,
  type StructureName,
} from '../../domain/structures/registry';
import { writeShared, type AssignmentProblem } from '../../domain/workbench/assignment/file';
import {
  arranged,
  exerciseCount,
  isGivenOut,
  setupIn,
} from '../../domain/workbench/assignment/plan';
import type {
  AssignedTopic,
  Assignment,
  AssignmentChange,
  AssignmentPlan,
} from '../../domain/workbench/assignment/schema';
import {
  checkSetup,
  readConvention,
  readPreset,
  withConventions,
} from '../../domain/workbench/conventions';
import { PRACTICE_LIMITS } from '../../domain/workbench/practice/constants';
import { setupForTopic } from '../../domain/workbench/practice/exercise';
import type { BenchProblem } from '../../domain/workbench/problems';
import type { BenchSetup } from '../../domain/workbench/stored/schema';
import type { OpenDocument } from '../session/open-document';
import { rulesOf } from './practice/views';
import { setupView, type Labelled, type SetupView } from './views';

export type AssignmentResult<Value = undefined> = Result<Value, AssignmentProblem>;

export interface TopicRow extends AssignedTopic {
  readonly label: string;
  /** The conventions that the topic needs in place of the class's own, if any. */
  readonly instead: readonly string[];
}

export interface PlanView {
  readonly structures: readonly (Labelled<StructureName> & { readonly count: number })[];
  /** Of the structure that was asked for. */
  readonly setup: SetupView;
  readonly topics: readonly TopicRow[];
  readonly total: number;
  readonly isGivenOut: boolean;
}

/** Edits an assignment. The practice worker makes its exercises and marks them. */
export interface AssignmentService {
  assignment(): Assignment;
  planView(structure: StructureName, language: LessonLanguage): Promise<PlanView>;
  setTopic(
    structure: StructureName,
    name: string,
    change: { level?: TopicLevel; count?: number },
  ): AssignmentResult;
  setConvention(structure: StructureName, name: string, value: string): AssignmentResult;
  choosePreset(structure: StructureName, book: string): AssignmentResult;
  /** From then on, its topics and conventions stay as they are. */
  markShared(): AssignmentResult;
  /** Makes the students' copy a teacher's, for one whose own is lost or on another device. */
  takeAsTeacher(): AssignmentResult;
  /** Says how many were new. The very same file is taken once. */
  collect(handIns: readonly ReceivedHandIn[]): AssignmentResult<number>;
  remove(index: number, fileName: string): AssignmentResult;
  /** Gives a second hand-in from one name a mark of its own, as another student's. */
  markApart(index: number, fileName: string): AssignmentResult;
  studentsFile(): string;
}

export function createService(
  document: OpenDocument<Assignment, AssignmentChange>,
): AssignmentService {
  function change(changes: Partial<AssignmentPlan>): AssignmentResult {
    const plan = arranged({ ...document.state.plan, ...changes });
    if (exerciseCount(plan) > PRACTICE_LIMITS.exercises)
      return fail({ code: 'too-many-exercises' });
    if (JSON.stringify(plan) !== JSON.stringify(document.state.plan))
      document.commit({ plan, at: 0, remove: 0, insert: [] });
    return ok(undefined);
  }

  function setExercises(
    changes: Partial<Pick<AssignmentPlan, 'setups' | 'topics'>>,
  ): AssignmentResult {
    return isGivenOut(document.state) ? fail({ code: 'already-shared' }) : change(changes);
  }

  function adjust(
    structure: StructureName,
    read: (setup: BenchSetup) => Result<Partial<Conventions>, BenchProblem>,
  ): AssignmentResult {
    const { plan } = document.state;
    const old = setupIn(plan, structure);
    const changes = read(old);
    const setup = changes.ok ? checkSetup(withConventions(old, changes.value)) : changes;
    return setup.ok ? setExercises({ setups: [...plan.setups, setup.value] }) : setup;
  }

  function topicIn(
    { topics }: AssignmentPlan,
    structure: StructureName,
    name: string,
  ): AssignedTopic {
    return (
      topics.find((each) => each.structure === structure && each.name === name) ?? {
        structure,
        name,
        level: 1,
        count: 0,
      }
    );
  }

  return {
    assignment: () => document.state,

    async planView(structure, language) {
      const { practice } = await PRACTICE[structure]();
      const { plan } = document.state;
      const setup = setupIn(plan, structure);
      const own = rulesOf(setup, language);
      return {
        structures: STRUCTURE_NAMES.map((name) => ({
          name,
          label: inLanguage(STRUCTURES[name].name, language),
          count: exerciseCount({ topics: plan.topics.filter((topic) => topic.structure === name) }),
        })),
        setup: setupView(setup, undefined, language),
        topics: Object.entries(STRUCTURES[structure].topics).map(([name, label]) => ({
          ...topicIn(plan, structure, name),
          label: inLanguage(label, language),
          instead: rulesOf(setupForTopic(practice, setup, name), language).filter(
            (rule) => !own.includes(rule),
          ),
        })),
        total: exerciseCount(plan),
        isGivenOut: isGivenOut(document.state),
      };
    },

    setTopic(structure, name, { level, count }) {
      const { plan } = document.state;
      const old = topicIn(plan, structure, name);
      // Choosing a level asks for at least one.
      const topic = { ...old, level: level ?? old.level, count: count ?? Math.max(1, old.count) };
      return setExercises({ topics: [...plan.topics, topic] });
    },

    setConvention: (structure, name, value) =>
      adjust(structure, (setup) => readConvention(setup, name, value)),
    choosePreset: (structure, book) => adjust(structure, (setup) => readPreset(setup, book)),
    markShared: () => change({ isShared: true }),
    takeAsTeacher: () => change({ holder: 'teacher', isShared: true }),

    collect(received) {
      const { plan, handIns } = document.state;
      if (plan.holder !== 'teacher') return fail({ code: 'students-copy' });
      const all = received.map(({ key, name, fileName, isWhole, payload }) => ({
        key,
        name,
        fileName,
        isWhole,
        payload: [...payload],
      }));
      const seen = new Set(
        handIns.map((each) => JSON.stringify({ ...each, isNamesake: undefined })),
      );
      const insert = all.filter((each) => seen.size < seen.add(JSON.stringify(each)).size);
      if (handIns.length + insert.length > PRACTICE_LIMITS.handIns)
        return fail({ code: 'too-many-hand-ins' });
      if (insert.length > 0) document.commit({ at: handIns.length, remove: 0, insert });
      return ok(insert.length);
    },

    remove(index, fileName) {
      if (document.state.handIns[index]?.fileName !== fileName)
        return fail({ code: 'operation-gone' });
      document.commit({ at: index, remove: 1, insert: [] });
      return ok(undefined);
    },

    markApart(index, fileName) {
      const handIn = document.state.handIns[index];
      if (handIn?.fileName !== fileName) return fail({ code: 'operation-gone' });
      document.commit({ at: index, remove: 1, insert: [{ ...handIn, isNamesake: true }] });
      return ok(undefined);
    },

    studentsFile: () => writeShared(document.state, document.title),
  };
}
