import { Lightbulb } from 'lucide';
import { Show, type JSX } from 'solid-js';
import { t } from '../../i18n/inside/panel';
import type { DocumentHandle } from '../engine/document-handle';
import { createDocument } from '../library/opening';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { handOverInside } from '../workspace/tool';
import styles from './Inside.module.css';
import type { InsideView } from '../../worker/inside/inspector';

interface IntroductionProps {
  readonly doc: DocumentHandle;
  readonly view: InsideView | undefined;
}

export async function openExample(doc: DocumentHandle, seed: object): Promise<void> {
  handOverInside('');
  if (!(await createDocument(doc.kind, t.exampleTitle, seed))) handOverInside(undefined);
}

/** With no operation to step through: what the structure is, and something to try. */
export function Introduction(props: IntroductionProps): JSX.Element {
  return (
    <Show when={props.view}>
      {(view) => (
        <div class={styles.introduction}>
          <h2>{t.tabs[view().tab].title}</h2>
          <p>{t.tabs[view().tab].about}</p>
          <Show when={view().drawing && !view().isPreferred}>
            <p class={styles.suggestion}>
              <Icon of={Lightbulb} />
              {t.tabs[view().tab].suggestion}
            </p>
          </Show>
          <Show when={view().example}>
            {(seed) => (
              <Button onClick={() => void openExample(props.doc, seed())}>{t.example}</Button>
            )}
          </Show>
        </div>
      )}
    </Show>
  );
}
