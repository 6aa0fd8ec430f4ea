import { Sparkles } from 'lucide';
import { createSignal, lazy, Show, type JSX } from 'solid-js';
import { t } from '../../i18n/levels';
import { Button } from '../ui/Button';
import { useMenuItems } from '../workspace/tool';
import { useEditor } from './editor/editor';
import styles from './Examples.module.css';

const ExamplesDialog = lazy(() => import('./ExamplesDialog'));

/** The example levels: offered on an empty level, and always in the "More" menu. */
export function Examples(): JSX.Element {
  const { level } = useEditor();
  const [isOpen, setIsOpen] = createSignal(false);
  useMenuItems(() => [{ label: t.examples.open, icon: Sparkles, run: () => setIsOpen(true) }]);

  return (
    <>
      <Show when={level().placed + level().listed === 0}>
        <div class={styles.offer}>
          <p>{t.examples.firstSteps}</p>
          <Button icon={Sparkles} onClick={() => setIsOpen(true)}>
            {t.examples.offer}
          </Button>
        </div>
      </Show>
      <Show when={isOpen()}>
        <ExamplesDialog onClose={() => setIsOpen(false)} />
      </Show>
    </>
  );
}
