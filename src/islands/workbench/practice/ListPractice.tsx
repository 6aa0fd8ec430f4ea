import { createMemo, Show, untrack, type JSX } from 'solid-js';
import { t } from '../../../i18n/workbench/practice';
import type { ExerciseSource } from '../../../worker/workbench/practice/exercise-session';
import type { BenchDoc } from '../commands';
import { Exercise } from './Exercise';

interface ListPracticeProps {
  readonly doc: BenchDoc;
  /** The operation to ask for. By default, the last. */
  readonly upTo: number | undefined;
  readonly onClose: () => void;
}

/** "Practise this": the document's own list, which starts again if the list or a convention changes. */
export default function ListPractice(props: ListPracticeProps): JSX.Element {
  const { doc, upTo = Infinity } = untrack(() => ({ ...props }));
  const state = doc.view((service) => service.bench());
  const source = createMemo((): ExerciseSource | undefined => {
    const { setups, operations = [] } = state() ?? {};
    return setups && { type: 'list', setup: setups[0], operations: operations.slice(0, upTo + 1) };
  });
  return (
    <Show when={source()} keyed>
      {(current) => (
        <Exercise
          source={current}
          title={t.ownList}
          backLabel={t.backToBench}
          doneLabel={t.finish}
          onBack={props.onClose}
          onDone={props.onClose}
        />
      )}
    </Show>
  );
}
