import { Grid2x2, Sparkles } from 'lucide';
import { createSignal, lazy, Match, Show, Switch, type JSX } from 'solid-js';
import { NEW_BOARD } from '../../../domain/levels/constants';
import { t } from '../../../i18n/levels/editor';
import { KIND_NAMES, kindHint } from '../../../i18n/levels/kinds';
import { Button } from '../../ui/Button';
import { useMenuItems } from '../../workspace/tool';
import { useEditor } from '../editor/editor';
import { SelectionBar } from './SelectionBar';
import { Sizes } from './Sizes';
import styles from './Strip.module.css';

const ExamplesDialog = lazy(() => import('../ExamplesDialog'));

/** Under the board, and of one height: the selection's controls, the first steps, or a hint. */
export function Strip(): JSX.Element {
  const { doc, level, isEmpty, selection, tool, source } = useEditor();
  const [showsExamples, setShowsExamples] = createSignal(false);
  // Not inside a game: an example opens as its own document, which would close the game.
  const hasExamples = doc.kind === 'levels';
  useMenuItems(() => [
    ...(hasExamples
      ? [{ label: t.examples.open, icon: Sparkles, run: () => setShowsExamples(true) }]
      : []),
    {
      label: t.exportMap,
      icon: Grid2x2,
      run: () => void import('../export-map').then(({ exportMap }) => exportMap(doc)),
    },
  ]);

  const isNewSize = (): boolean =>
    level().rows === NEW_BOARD.rows && level().columns === NEW_BOARD.columns;

  function hint(): string {
    const [inHand, from] = [tool(), source()];
    if (inHand !== 'brush' && inHand !== 'rectangle' && inHand !== 'fill')
      return t.toolHints[inHand];
    if (from === 'list') return t.list.nextHint;
    return isEmpty() && from === 'ground'
      ? t.examples.firstSteps
      : `${KIND_NAMES[from]}: ${kindHint(from)}`;
  }

  return (
    <div class={styles.strip}>
      <Switch>
        <Match when={selection()}>{(area) => <SelectionBar area={area()} />}</Match>
        <Match when={!selection()}>
          <p>{hint()}</p>
          <Show when={isEmpty() || isNewSize()}>
            <Sizes />
          </Show>
          <Show when={isEmpty() && hasExamples}>
            <Button icon={Sparkles} onClick={() => setShowsExamples(true)}>
              {t.examples.offer}
            </Button>
          </Show>
        </Match>
      </Switch>
      <Show when={showsExamples()}>
        <ExamplesDialog onClose={() => setShowsExamples(false)} />
      </Show>
    </div>
  );
}
