import { For, Show, type JSX } from 'solid-js';
import type { Advice } from '../../../domain/levels/coach/advice';
import type { Difficulty } from '../../../domain/levels/coach/difficulty';
import type { Fix } from '../../../domain/levels/coach/fixes';
import { OBJECT_KINDS } from '../../../domain/levels/constants';
import { STEPS_PER_SECOND } from '../../../domain/levels/game/constants';
import type { Position } from '../../../domain/levels/layout';
import { t } from '../../../i18n/levels/check';
import { KIND_NAMES } from '../../../i18n/levels/kinds';
import { PINS, type PinStyle } from '../../../worker/levels/painter/art/constants';

import { useEditor } from '../editor/editor';
import { KindIcon } from '../KindIcon';
import styles from './CheckLevel.module.css';
import type { Checks } from './checks';

interface Remark {
  readonly pin: PinStyle;
  readonly text: string;
  readonly at: Position | undefined;
}

/** The board marks them all. */
const MOST_SHORTCUTS = 5;

function wordDifficulty({ rating, hardest }: Difficulty): string {
  if (!hardest) return t.coach.noJumps;
  const seconds = Math.round((100 * hardest.leeway) / STEPS_PER_SECOND) / 100;
  return seconds >= 0.5
    ? t.coach.roomy(t.coach.ratings[rating])
    : t.coach.hardest(t.coach.ratings[rating], seconds);
}

function remarksOf({ difficulty, blocker, shortcuts, lostCoins, traps }: Advice): Remark[] {
  const remarks: Remark[] = [];
  if (difficulty)
    remarks.push({ pin: 'hardest', text: wordDifficulty(difficulty), at: difficulty.hardest?.at });
  if (blocker)
    remarks.push({
      pin: 'hardest',
      text: t.coach.blocker(blocker.row + 1, blocker.column + 1),
      at: blocker,
    });
  for (const at of shortcuts.slice(0, MOST_SHORTCUTS)) {
    remarks.push({
      pin: 'shortcut',
      text: t.coach.shortcut(KIND_NAMES[at.kind].toLowerCase()),
      at,
    });
  }
  if (lostCoins[0])
    remarks.push({ pin: 'lostCoin', text: t.coach.lostCoins(lostCoins.length), at: lostCoins[0] });
  for (const [at] of traps)
    if (at) remarks.push({ pin: 'trap', text: t.coach.trap(at.row + 1, at.column + 1), at });
  return remarks;
}

/** Each remark has the pin that marks its cells, and pressing it shows them. */
export function Coach(props: { readonly advice: Advice | 'pending' | undefined }): JSX.Element {
  const editor = useEditor();
  const remarks = (): Remark[] => (typeof props.advice === 'object' ? remarksOf(props.advice) : []);
  return (
    <>
      <Show when={props.advice === 'pending'}>
        <p class={styles.quiet} aria-live="off">
          {t.coach.thinking}
        </p>
      </Show>
      <Show when={remarks().length > 0}>
        <ul class={styles.remarks} aria-label={t.coach.label}>
          <For each={remarks()}>
            {({ pin, text, at }) => (
              <li>
                <button type="button" onClick={() => editor.pointAt(at)}>
                  <span aria-hidden="true" style={{ background: PINS[pin].colour }}>
                    {PINS[pin].symbol}
                  </span>
                  {text}
                </button>
              </li>
            )}
          </For>
        </ul>
      </Show>
    </>
  );
}

function describe({ edits }: Fix): string {
  const kinds = [undefined, ...OBJECT_KINDS].filter((kind) =>
    edits.some((edit) => edit.kind === kind),
  );
  const parts = kinds.map((kind) => {
    const { length } = edits.filter((edit) => edit.kind === kind);
    return kind ? t.fix.add(KIND_NAMES[kind].toLowerCase(), length) : t.fix.clear(length);
  });
  return parts.join('. ');
}

interface FixesProps {
  readonly checks: Checks;
  readonly fixes: readonly Fix[];
}

/** The chosen one is previewed on the board. */
export function Fixes(props: FixesProps): JSX.Element {
  return (
    <Show when={props.fixes.length > 0} fallback={<p class={styles.searching}>{t.fix.none}</p>}>
      <fieldset class={styles.fixes}>
        <legend>{t.fix.choose}</legend>
        <For each={props.fixes}>
          {(fix) => (
            <label class="check">
              <input
                type="radio"
                name="fix"
                checked={props.checks.previewed() === fix}
                onChange={() => props.checks.preview(fix)}
              />
              <Show when={fix.edits.find(({ kind }) => kind)?.kind}>
                {(kind) => <KindIcon kind={kind()} size={24} />}
              </Show>
              {describe(fix)}
            </label>
          )}
        </For>
      </fieldset>
    </Show>
  );
}
