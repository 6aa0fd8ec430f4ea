import Sparkles from 'lucide-solid/icons/sparkles';
import { createSignal, For, Show, type JSX } from 'solid-js';
import type { ObjectKind } from '../../domain/levels/constants';
import { EXAMPLE_IDS, type ExampleId } from '../../domain/levels/examples/constants';
import { t } from '../../i18n/levels';
import { t as check } from '../../i18n/levels/check';
import { createDocument } from '../library/opening';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { useMenuItems } from '../workspace/tool';
import { useEditor } from './editor/editor';
import styles from './Examples.module.css';
import { KindIcon } from './play/KindIcon';

const EMBLEMS: Record<ExampleId, ObjectKind> = {
  meadow: 'coin',
  hills: 'goomba',
  bridges: 'koopa',
  caves: 'wall',
  tower: 'hero',
  clouds: 'ground',
  toll: 'mushroom',
  fortress: 'castle',
};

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
        <Dialog title={t.examples.title} wide onClose={() => setIsOpen(false)}>
          <ol class={styles.examples}>
            <For each={EXAMPLE_IDS}>
              {(example) => (
                <li>
                  <button
                    type="button"
                    onClick={() =>
                      void createDocument('levels', check.examples[example].name, { example })
                    }
                  >
                    <KindIcon kind={EMBLEMS[example]} size={48} />
                    <strong>{check.examples[example].name}</strong>
                    <span>{check.examples[example].hint}</span>
                  </button>
                </li>
              )}
            </For>
          </ol>
        </Dialog>
      </Show>
    </>
  );
}
