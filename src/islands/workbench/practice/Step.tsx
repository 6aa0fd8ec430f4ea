import { ArrowRight, Check, Eye, RotateCcw, Undo2 } from 'lucide';
import {
  createSignal,
  createUniqueId,
  For,
  Index,
  onMount,
  Show,
  untrack,
  type JSX,
} from 'solid-js';
import type { Spot } from '../../../domain/structures/practice/board';
import { language } from '../../../i18n/language';
import { t } from '../../../i18n/workbench/practice';
import { say, wordVerdict } from '../../../i18n/workbench/verdicts';
import type { StepReply } from '../../../worker/workbench/practice/service';
import type { ExerciseSource } from '../../../worker/workbench/practice/exercise-session';
import type { BoardView, StepText } from '../../../worker/workbench/practice/views';
import { Button } from '../../ui/Button';
import { showText } from '../../ui/form/input';
import { Board } from './Board';
import styles from './Exercise.module.css';
import { practice } from './practice-worker';

interface StepProps {
  readonly source: ExerciseSource;
  readonly at: number;
  readonly text: StepText;
  readonly rules: readonly string[];
  readonly isSettled: boolean;
  readonly nextLabel: string;
  readonly onReply: (reply: StepReply) => void;
  readonly onNext: () => void;
}

/** One question. The board draws the text of the answer, and each move rewrites that text. */
export function Step(props: StepProps): JSX.Element {
  const { source, at, text, isSettled } = untrack(() => ({ ...props }));
  const helpId = createUniqueId();
  const [answer, setAnswer] = createSignal(isSettled ? text.right : text.start);
  const [earlier, setEarlier] = createSignal<readonly string[]>([]);
  const [selected, setSelected] = createSignal<string>();
  const [reply, setReply] = createSignal<StepReply>();
  let box: HTMLTextAreaElement | undefined;
  let nextButton: HTMLButtonElement | undefined;

  const [board, setBoard] = createSignal<BoardView>();
  let drawing: Promise<unknown> = Promise.resolve();

  /** Sets the answer and redraws the board. If the text cannot be read, the last board stays. */
  function change(to: string, chosen?: string): void {
    // Clear "Right" when the answer changes. Other replies stay, so that their advice can be
    // followed.
    if (to !== answer() && reply()?.verdict?.code === 'right') setReply(undefined);
    setAnswer(to);
    setSelected(chosen);
    drawing = practice
      .run((api) => api.board(source, at, to, chosen))
      .then((drawn) => drawn && setBoard(drawn));
  }

  /**
   * Waits for any redraw, so that a quick second press acts on the board that the first one made.
   */
  async function currentBoard(): Promise<BoardView | undefined> {
    for (let awaited; awaited !== drawing;) await (awaited = drawing);
    return board();
  }

  onMount(() => change(answer()));

  function move(to: string | undefined): void {
    if (to === undefined) return;
    setEarlier([...earlier(), answer()]);
    change(to);
  }

  async function press({ id }: Spot<string>): Promise<void> {
    const spot = (await currentBoard())?.spots.find((each) => each.id === id);
    if (spot?.to !== undefined) move(spot.to);
    else if (spot?.isSelectable) change(answer(), selected() === id ? undefined : id);
  }

  async function act(index: number): Promise<void> {
    move((await currentBoard())?.actions?.[index]?.to);
  }

  function takeBack(): void {
    change(earlier().at(-1) ?? text.start);
    setEarlier(earlier().slice(0, -1));
  }

  function receive(next: StepReply): void {
    const { verdict } = next;
    setReply(next);
    props.onReply(next);
    if (verdict?.code === 'right') nextButton?.focus();
    if (verdict?.code === 'unreadable')
      box?.setSelectionRange(verdict.at, verdict.at + verdict.found.length);
  }

  async function check(): Promise<void> {
    await currentBoard();
    const typed = answer();
    setReply(undefined);
    receive(await practice.run((api) => api.check(source, at, typed, language)));
  }

  async function show(): Promise<void> {
    receive(await practice.run((api) => api.show(source, at, language)));
    move(text.right);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || text.right.includes('\n')) return;
    event.preventDefault();
    void check();
  }

  const replyText = (): string => {
    const { verdict } = reply() ?? {};
    return verdict ? wordVerdict(verdict) : reply() ? t.shown : '';
  };

  return (
    <div class={styles.step}>
      <div class={styles.question}>
        <h3>{text.heading}</h3>
        <p>{say(text.task)}</p>
        <p class={styles.rules}>{props.rules.join(' · ')}</p>
      </div>

      <div class={styles.work}>
        <p class={styles.how}>
          {board()?.inHand === undefined ? say(text.how) : t.inHand(String(board()?.inHand))}
        </p>
        <div class={styles.drawing} role="group" aria-label={t.drawing}>
          <Show when={board()}>
            {(shown) => (
              <Board board={shown()} selected={selected()} onPress={(spot) => void press(spot)} />
            )}
          </Show>
        </div>
        <div class={styles.moves}>
          <Index each={board()?.actions}>
            {(action, index) => (
              <Button aria-disabled={action().to === undefined} onClick={() => void act(index)}>
                {say(action().label)}
              </Button>
            )}
          </Index>
          <span />
          <Button
            variant="quiet"
            icon={Undo2}
            label={t.undoMove}
            data-repeats
            aria-disabled={earlier().length === 0}
            onClick={() => earlier().length > 0 && takeBack()}
          />
          <Button
            variant="quiet"
            icon={RotateCcw}
            label={t.reset}
            onClick={() => move(text.start)}
          />
        </div>
      </div>

      <div class={styles.answer}>
        <label class="field">
          {t.yourAnswer}
          <textarea
            ref={(element) => showText((box = element), answer)}
            rows={text.right.includes('\n') ? 4 : 2}
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            aria-label={t.yourAnswer}
            aria-describedby={helpId}
            onInput={(event) => change(event.currentTarget.value)}
            onKeyDown={onKeyDown}
          />
        </label>
        <p id={helpId} class={styles.rules}>
          {say(text.help)}
        </p>
        <div class="row">
          <Button
            variant={props.isSettled ? undefined : 'primary'}
            icon={Check}
            onClick={() => void check()}
          >
            {t.check}
          </Button>
          <Button variant="quiet" icon={Eye} onClick={() => void show()}>
            {t.showStep}
          </Button>
          <Button
            ref={(element) => (nextButton = element)}
            variant={props.isSettled ? 'primary' : undefined}
            icon={ArrowRight}
            disabled={!props.isSettled}
            onClick={() => props.onNext()}
          >
            {props.nextLabel}
          </Button>
        </div>
        <div
          class={styles.reply}
          tabindex={reply() ? 0 : undefined}
          data-verdict={reply()?.verdict?.code ?? (reply() && 'shown')}
        >
          <p role="status">{replyText()}</p>
          <Show when={reply()?.narration.length}>
            <ol>
              <For each={reply()?.narration}>{(sentence) => <li>{sentence}</li>}</For>
            </ol>
          </Show>
        </div>
      </div>
    </div>
  );
}
