import { createUniqueId, Show, type JSX } from 'solid-js';
import type { NewParticipant } from '../../../domain/tournaments/entry-list';
import { t } from '../../../i18n/tournaments/board';
import { showText } from '../../ui/form/input';
import styles from './NamesBox.module.css';

const MOST_NAMES_SHOWN = 40;
/** A few rows show what each column was taken for. */
const MOST_ROWS_SHOWN = 4;

interface NamesBoxProps {
  readonly value: string;
  readonly onInput: (value: string) => void;
  /** What the box is read as. */
  readonly entries: readonly NewParticipant[];
  /** While it is true, a screen reader holds back the summary. */
  readonly isPending: boolean;
  /** What they would play, and under which rules. */
  readonly size?: string | undefined;
  readonly rules?: string | undefined;
}

/** The names, beside a scoreboard that counts them and says what they would play. */
export function NamesBox(props: NamesBoxProps): JSX.Element {
  const summary = createUniqueId();

  /** Only when that is not simply the lines. */
  function reading(): string | undefined {
    const lines = props.value.split('\n').filter((line) => line.trim());
    const isPlain = props.entries.every(
      ({ name }, at) =>
        lines[at]?.trim().startsWith(name) && !/[\t,;]/.test(lines[at].slice(name.length)),
    );
    if (isPlain) return undefined;
    const hasColumns = props.entries.some((entry) => Object.keys(entry).length > 1);
    const shown = props.entries
      .slice(0, hasColumns ? MOST_ROWS_SHOWN : MOST_NAMES_SHOWN)
      .map(({ name, rating, club, category }) => {
        const details = [rating, club, category].filter((detail) => detail !== undefined);
        return details.length > 0 ? `${name} (${details.join(', ')})` : name;
      });
    return t.names.readAs(
      [...shown, ...(props.entries.length > shown.length ? ['…'] : [])].join(' · '),
    );
  }

  return (
    <div class={styles.box}>
      <label class="field">
        {t.names.label}
        <textarea
          ref={(box) => showText(box, () => props.value)}
          rows={8}
          spellcheck={false}
          autocapitalize="words"
          placeholder={`${t.start.exampleNames.slice(0, 3).join('\n')}\n…`}
          aria-describedby={summary}
          onInput={(event) => props.onInput(event.currentTarget.value)}
        />
      </label>
      <div id={summary} class={styles.summary} role="status" aria-busy={props.isPending}>
        <p class={styles.count}>
          <b class={styles.figure}>{props.entries.length}</b> {t.names.count(props.entries.length)}
        </p>
        <Show when={props.size}>
          <p class={styles.size}>{props.size}</p>
        </Show>
        <p class={styles.rules}>{props.entries.length < 2 ? t.names.tooFew : props.rules}</p>
      </div>
      <Show when={reading()}>{(text) => <p class={styles.reading}>{text()}</p>}</Show>
    </div>
  );
}
