import { Lightbulb } from 'lucide';
import { Show, type JSX } from 'solid-js';
import { t } from '../../i18n/inside';
import type { DocumentHandle } from '../engine/document-handle';
import { createDocument } from '../library/opening';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { handOverInside } from '../workspace/tool';
import styles from './Inside.module.css';
import type { Picture } from './pictures';

interface IntroductionProps {
  readonly doc: DocumentHandle;
  readonly picture: Picture | undefined;
}

/** With no operation to step through: what the structure is, and something to try. */
export function Introduction(props: IntroductionProps): JSX.Element {
  async function openExample(seed: object): Promise<void> {
    handOverInside('');
    if (!(await createDocument(props.doc.kind, t.exampleTitle, seed))) handOverInside(undefined);
  }

  return (
    <Show when={props.picture}>
      {(picture) => (
        <div class={styles.introduction}>
          <h2>{t.exhibits[picture().exhibit].title}</h2>
          <p>{t.exhibits[picture().exhibit].about}</p>
          <Show when={picture().drawing && !picture().isLead}>
            <p class={styles.suggestion}>
              <Icon of={Lightbulb} />
              {t.exhibits[picture().exhibit].suggestion}
            </p>
          </Show>
          <Show when={picture().example}>
            {(seed) => <Button onClick={() => void openExample(seed())}>{t.example}</Button>}
          </Show>
        </div>
      )}
    </Show>
  );
}
