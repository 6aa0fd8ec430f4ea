import { PRACTICE, STRUCTURES } from '../../../../../src/domain/structures/registry';
import { oneKeyAtATime } from '../../../../../src/domain/workbench/operations';
import {
  drawExercise,
  exerciseOf,
  setupForTopic,
} from '../../../../../src/domain/workbench/practice/exercise';
import { judge } from '../../../../../src/domain/workbench/practice/verdict';
import { allSetups, benchOf } from '../support';

/** How AVL nodes are labelled changes no answer. */
const isPlain = ({ conventions }) =>
  (conventions.labels ?? 'balance') === 'balance' && conventions.balance !== 'right-left';

/** An exercise of each topic and level under every convention, and about `least` of each in all. */
export async function exercisesOf(structure, least) {
  const { practice } = await PRACTICE[structure]();
  return Object.keys(STRUCTURES[structure].topics).flatMap((topic) => {
    const adapted = allSetups(structure)
      .filter(isPlain)
      .map((setup) => setupForTopic(practice, setup, topic));
    const setups = [...new Map(adapted.map((setup) => [JSON.stringify(setup), setup])).values()];
    return Array.from({ length: Math.max(least, setups.length) }, (_, seed) =>
      [1, 2, 3].map((level) => {
        const draw = () =>
          drawExercise(practice, setups[seed % setups.length], topic, level, `seed ${seed}`);
        return { topic, level, draw, exercise: draw() };
      }),
    ).flat();
  });
}

/** The last step of a file's list, as "Practise this" asks it. */
export async function lastStepOf(...lines) {
  const {
    setups: [setup],
    operations,
  } = benchOf(...lines);
  const { practice } = await PRACTICE[setup.structure]();
  const exercise = exerciseOf(practice, setup, oneKeyAtATime(setup.structure, operations));
  const step = exercise.steps.at(-1);
  return { exercise, step, answer: (text) => judge(exercise, step, text) };
}
