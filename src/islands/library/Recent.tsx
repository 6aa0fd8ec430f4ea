import { For, Show, type JSX } from 'solid-js';
import type { Kind } from '../../domain/constants';
import { t } from '../../i18n/frame';
import type { Entry } from '../../worker/storage/record';
import { EntryLink } from './EntryLink';
import { createListing } from './listing';
import styles from './Recent.module.css';

const MOST = 6;

/** The latest documents, of one tool or of all. It shows nothing until there are some. */
export default function Recent(props: { readonly kind?: Kind }): JSX.Element {
  const listing = createListing();
  const entries = (): Entry[] => {
    const result = listing();
    return (result?.ok ? result.value.entries : [])
      .filter(({ kind, binned }) => !binned && kind === (props.kind ?? kind))
      .slice(0, MOST);
  };
  return (
    <Show when={entries().length > 0}>
      <section class={styles.recent}>
        <h2>{t.recent}</h2>
        <ul>
          <For each={entries()}>
            {(entry) => (
              <li>
                <EntryLink entry={entry} />
              </li>
            )}
          </For>
        </ul>
      </section>
    </Show>
  );
}
