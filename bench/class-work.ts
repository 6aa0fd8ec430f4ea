/**
 * An assignment of ten exercises on five structures, and 200 hand-ins. At a third of the steps, the
 * simulated student first makes a known mistake.
 */
import { defined } from '../src/domain/defined';
import { writeHandIn } from '../src/domain/hand-in';
import { read } from '../src/domain/workbench/assignment/file';
import { stepName, writeTry } from '../src/domain/workbench/assignment/marking';
import { exercisesOf, keyOf } from '../src/domain/workbench/assignment/plan';
import { scaled } from './measure';

export const ASSIGNMENT = `recreo assignment 1
structure: avl
exercises: 2 double-rotation, level 3
exercises: 2 delete, level 2
structure: b-tree
exercises: 2 split, level 2
structure: hash
exercises: 2 probing, level 3
structure: sort
exercises: 1 quick, level 2
structure: graph
exercises: 1 dijkstra, level 2
end`;

const file = read(ASSIGNMENT);
export const { plan } = defined(file.ok ? file.value.state : undefined);
export const assigned = await exercisesOf(plan);

export const texts = Array.from({ length: scaled(200, 3) }, (_, student) => {
  const name = `Student ${student}`;
  const payload = assigned.flatMap(({ drawFor }, number) =>
    drawFor(name).steps.flatMap(({ question }, at) => {
      const slips = (student + number + at) % 3 === 0 ? (question.slips?.() ?? []).slice(0, 1) : [];
      return [...slips.map(({ answer }) => answer), question.right].map((answer) =>
        writeTry(stepName(number, at), answer),
      );
    }),
  );
  return writeHandIn({ kind: 'assignments', key: keyOf(plan), name, payload });
});
