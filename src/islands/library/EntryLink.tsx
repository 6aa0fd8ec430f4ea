import { children, type JSX } from 'solid-js';
import { t } from '../../i18n/frame';
import { BASE } from '../../i18n/routes';
import type { Entry } from '../../worker/storage/record';
import styles from './EntryLink.module.css';
import { formatMoment } from './listing';
import { urlOf } from './navigation';

interface EntryLinkProps {
  readonly entry: Entry;
  /** In place of the tool's icon. */
  readonly picture?: JSX.Element;
  /** In place of the name of its kind. */
  readonly summary?: string | undefined;
  readonly origin?: string | undefined;
}

export function EntryLink(props: EntryLinkProps): JSX.Element {
  const picture = children(() => props.picture);
  const details = (): (string | undefined)[] => [
    props.summary ?? t.kinds[props.entry.kind],
    formatMoment(props.entry.updated),
    props.origin,
  ];
  return (
    <a class={styles.entry} href={urlOf(props.entry.kind, props.entry.id)}>
      <span>
        {picture() || (
          <img src={`${BASE}icons/${props.entry.kind}.svg`} alt="" width="40" height="40" />
        )}
      </span>
      <strong>{props.entry.title}</strong>
      <small>{details().filter(Boolean).join(' · ')}</small>
    </a>
  );
}
