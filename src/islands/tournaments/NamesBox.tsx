import { createMemo, createUniqueId, Show, type JSX } from 'solid-js';
import { LIMITS } from '../../domain/constants';
import { leagueReason } from '../../domain/tournaments/constants';
import { t } from '../../i18n/tournaments';
import styles from './NamesBox.module.css';

interface NamesBoxProps {
  readonly value: string;
  readonly onInput: (value: string) => void;
  readonly scores: boolean;
  /** For a tournament that is a league already. */
  readonly leagueLegs?: number | undefined;
}

/** The names, beside a scoreboard that counts them and says what they would play. */
export function NamesBox(props: NamesBoxProps): JSX.Element {
  const summary = createUniqueId();
  const count = createMemo(() => props.value.split('\n').filter((line) => line.trim()).length);
  const fits = (): boolean => count() >= 2 && count() <= LIMITS.participants;

  function size(): string {
    const legs = props.leagueLegs ?? 1;
    return t.names.size(legs * (count() - 1 + (count() % 2)), (legs * count() * (count() - 1)) / 2);
  }

  function rules(): string {
    if (!fits()) return count() < 2 ? t.names.tooFew : t.names.tooMany(LIMITS.participants);
    if (props.leagueLegs) return '';
    const reason = leagueReason(count(), props.scores);
    return reason ? t.names.league[reason] : t.names.classic;
  }

  /** A list pasted as one line goes in as several. "Paz, Ana", with one comma, is one name. */
  function paste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const text = event.clipboardData?.getData('text').trim() ?? '';
    const names = text.split(/[,;\t]/).map((name) => name.trim());
    if (text.includes('\n') || names.length < 3) return;
    event.preventDefault();
    const box = event.currentTarget;
    box.setRangeText(names.join('\n'), box.selectionStart, box.selectionEnd, 'end');
    props.onInput(box.value);
  }

  return (
    <div class={styles.box}>
      <label class="field">
        {t.names.label}
        <textarea
          rows={8}
          spellcheck={false}
          autocapitalize="words"
          placeholder={`${t.start.exampleNames.slice(0, 3).join('\n')}\n…`}
          aria-describedby={summary}
          value={props.value}
          onPaste={paste}
          onInput={(event) => props.onInput(event.currentTarget.value)}
        />
      </label>
      <div id={summary} class={styles.summary} role="status">
        <p class={styles.count}>
          <b class={styles.figure}>{count()}</b> {t.names.count(count())}
        </p>
        <Show when={fits()}>
          <p class={styles.size}>{size()}</p>
        </Show>
        <p class={styles.rules}>{rules()}</p>
      </div>
    </div>
  );
}
