import type { JSX } from 'solid-js';
import { t } from '../../../i18n/levels/check';
import type { Progress } from '../../../worker/levels/check/searcher';
import { KindIcon } from '../play/KindIcon';
import styles from './CheckLevel.module.css';

/** The hero walks as far as the search has got, over a bar of the time used. */
export function Searching(props: { readonly progress: Progress }): JSX.Element {
  return (
    <>
      <p class={styles.searching}>{t.checking}</p>
      <div class={styles.track} aria-live="off">
        <span class={styles.walker} style={{ '--way': props.progress.way }}>
          <KindIcon kind="hero" />
        </span>
        <KindIcon kind="castle" />
        <progress value={props.progress.time} aria-label={t.progress} />
      </div>
    </>
  );
}
