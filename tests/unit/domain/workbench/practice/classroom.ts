import { writeHandIn } from '../../../../../src/domain/hand-in';
import { read } from '../../../../../src/domain/workbench/assignment/file';
import { stepName, writeTry } from '../../../../../src/domain/workbench/assignment/marking';
import { exercisesOf, keyOf } from '../../../../../src/domain/workbench/assignment/plan';

export function assignmentIn(text) {
  const result = read(text);
  if (!result.ok) throw new Error(JSON.stringify(result.problem));
  return result.value.state;
}

const getsItRight = ({ right }) => [right];

/** Makes this mistake wherever it can be made, and then corrects it. */
export const slipsOn = (mistake) => (question) => {
  const slip = question.slips().find((each) => each.mistake === mistake);
  return [...(slip ? [slip.answer] : []), question.right];
};

/** The hand-in of a simulated student, whose `triesAt(question)` are the tries at each step. */
export async function handInOf(plan, name, triesAt = getsItRight) {
  const payload = (await exercisesOf(plan)).flatMap(({ drawFor }, number) =>
    drawFor(name).steps.flatMap(({ question }, at) =>
      triesAt(question).map((answer) => writeTry(stepName(number, at), answer)),
    ),
  );
  return writeHandIn({ kind: 'assignments', key: keyOf(plan), name, payload });
}
