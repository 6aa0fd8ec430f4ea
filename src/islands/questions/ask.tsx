import { createSignal, lazy, type Component } from 'solid-js';
import { Dynamic, render } from 'solid-js/web';
import type { Answer } from '../../worker/problems';
import type { FileQuestion, QuestionReply } from '../../worker/transfer/reading';
import { explain } from '../library/problems';
import type { QuestionProps } from './question-props';

type Answers = QuestionReply['answers'];

type DialogOf<Some extends FileQuestion> = Component<QuestionProps<Some, Answers>>;

const DIALOGS: { [Some in FileQuestion as Some['question']]: DialogOf<Some> } = {
  columns: lazy(() => import('./CheckColumns')),
  layers: lazy(() => import('./CheckLayers')),
};

/**
 * Shows a file's question until the user opens or closes it. `reread` gives the question as some
 * answers leave it. Resolves to the final answers, or to undefined if it was closed.
 */
export function ask(
  fileName: string,
  first: FileQuestion,
  reread: (answers: Answers) => Answer<object>,
): Promise<Answers | undefined> {
  const [question, setQuestion] = createSignal(first);
  let answers: Answers = {};

  async function change(changed: Answers): Promise<void> {
    answers = changed;
    const read = await reread(changed);
    if (answers !== changed) return;
    if (read.ok) setQuestion(read.value as FileQuestion);
    else await explain(read.problem);
  }

  return new Promise((resolve) => {
    const host = document.body.appendChild(document.createElement('div'));
    const end = (final?: Answers): void => {
      dispose();
      host.remove();
      resolve(final);
    };
    const dispose = render(
      () => (
        <Dynamic
          // Reading the file again gives the same kind of question.
          component={DIALOGS[first.question] as DialogOf<FileQuestion>}
          fileName={fileName}
          question={question()}
          onChange={(changed: Answers) => void change(changed)}
          onOpen={() => end(answers)}
          onClose={() => end()}
        />
      ),
      host,
    );
  });
}
