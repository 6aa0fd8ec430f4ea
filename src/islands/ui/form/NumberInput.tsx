import {
  batch,
  createComputed,
  createEffect,
  createMemo,
  createSignal,
  on,
  splitProps,
  type JSX,
} from 'solid-js';
import { t } from '../../../i18n/forms';
import { showText, type InputAttributes } from './input';
import { inputModeFor, readNumber, writeNumber, type NumberRange } from './typed-number';
import { useUnsavedTyping } from './unsaved';

export interface NumberInputProps extends InputAttributes, NumberRange {
  readonly label: string;
  readonly value: number | undefined;
  /** At each key. The number is undefined while the text is empty, unreadable or out of range. */
  readonly onValue: (value: number | undefined, isEmpty: boolean) => void;
  /** Whether it may be left empty. */
  readonly optional?: boolean | undefined;
}

const STEPS: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/**
 * A number's box, without a visible label. It is a text input because `type="number"` drops the
 * keys that it dislikes, and so turns 6-4 or 0,5 into another number.
 */
export function NumberInput(props: NumberInputProps): JSX.Element {
  const [own, native] = splitProps(props, [
    'label',
    'value',
    'onValue',
    'optional',
    'min',
    'max',
    'decimals',
  ]);
  /** The text as it was typed, and the value that the owner held after it. */
  const [typed, setTyped] = createSignal<{ text: string; value: number | undefined }>();
  const text = (): string => typed()?.text ?? writeNumber(own.value);
  const reading = (): number | undefined => readNumber(text(), own);
  const isValid = (): boolean => reading() !== undefined || (!!own.optional && !text().trim());

  createComputed(
    on(
      () => own.value,
      (value) => value === typed()?.value || value === reading() || setTyped(undefined),
    ),
  );
  const isUnreadable = createMemo(() => typed() !== undefined && !isValid());
  useUnsavedTyping(isUnreadable);

  function type(entered: string): void {
    batch(() => {
      own.onValue(readNumber(entered, own), !entered.trim());
      setTyped({ text: entered, value: own.value });
    });
  }

  function step(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    const stepped = Number(((reading() ?? own.min - by) + by).toFixed(10));
    type(writeNumber(Math.min(own.max, Math.max(own.min, stepped))));
  }

  function attach(input: HTMLInputElement): void {
    showText(input, text);
    createEffect(() => input.setCustomValidity(isValid() ? '' : t.needsNumber(own.label, own)));
  }

  return (
    <input
      {...native}
      ref={(input) => attach(input)}
      type="text"
      role="spinbutton"
      inputmode={inputModeFor(own)}
      autocomplete="off"
      aria-label={own.label}
      aria-valuemin={own.min}
      aria-valuemax={own.max}
      aria-valuenow={reading()}
      aria-invalid={!isValid() && (typed() !== undefined || own.value !== undefined)}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => type(event.currentTarget.value)}
      onKeyDown={step}
    />
  );
}
