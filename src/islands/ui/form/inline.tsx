import { createSignal, onMount, splitProps, type Accessor, type JSX } from 'solid-js';
import { t } from '../../../i18n/forms';
import { clearRefusal, refuse } from '../toasts';
import { createEdits, type Save } from './edits';
import { showText, type InputAttributes } from './input';
import { inputModeFor, readNumber, writeNumber, type NumberRange } from './typed-number';
import { useUnsavedTyping } from './unsaved';

interface InlineOptions<Box extends string> {
  /** Names the draft within the open document, as in `score 12`. */
  readonly key: Accessor<string>;
  /** The text of each box, as the document has it. */
  readonly saved: Accessor<Record<Box, string>>;
  /** Called when the user has finished. False keeps the typing, whether refused or incomplete. */
  readonly save: Save<Record<Box, string>>;
  readonly labelOf: (box: Box) => string;
  /** Called after Enter, to move the focus on. */
  readonly onEnter?: ((input: HTMLInputElement) => void) | undefined;
}

export interface InlineEdit<Box extends string> {
  readonly texts: Accessor<Record<Box, string>>;
  /** Whether the typing was finished but not saved. */
  readonly isUnsaved: Accessor<boolean>;
  readonly isInConflict: (box: Box) => boolean;
  readonly set: (texts: Partial<Record<Box, string>>) => void;
  readonly finish: () => Promise<void>;
  /** For the `ref` of each box's `input`. */
  readonly attach: (box: Box, input: HTMLInputElement) => void;
}

/**
 * One or more boxes that are edited in place and saved together: on Enter, or when the focus leaves
 * them all. Escape cancels. A box that has not been typed in follows the document.
 */
export function createInlineEdit<Box extends string>(options: InlineOptions<Box>): InlineEdit<Box> {
  const edits = createEdits<Record<Box, string>>(options);
  const [isTyping, setIsTyping] = createSignal(false);
  const inputs = new Set<EventTarget | null>();
  useUnsavedTyping(() => edits.isChanged() || edits.isSending());

  function set(texts: Partial<Record<Box, string>>): void {
    setIsTyping(true);
    edits.set(texts);
  }

  async function finish(): Promise<void> {
    setIsTyping(false);
    if (!edits.isChanged() || (await edits.send(options.save))) return;
    // If emptying every box was refused, cancel the edit: a tablet has no Escape key.
    if (Object.values(edits.values()).every((text) => text === '')) edits.discard();
  }

  function onKeyDown(event: KeyboardEvent, input: HTMLInputElement): void {
    if (event.key === 'Enter') {
      void finish();
      options.onEnter?.(input);
    } else if (event.key === 'Escape' && edits.isChanged()) {
      edits.discard();
      clearRefusal();
    } else {
      return;
    }
    // The key must not also submit a form, close a dialog or run a shortcut.
    event.preventDefault();
    event.stopPropagation();
  }

  function attach(box: Box, input: HTMLInputElement): void {
    inputs.add(input);
    showText(input, () => edits.values()[box]);
    const typed = (): Partial<Record<Box, string>> =>
      ({ [box]: input.value }) as Record<Box, string>;
    input.addEventListener('input', () => set(typed()));
    input.addEventListener('keydown', (event) => onKeyDown(event, input));
    input.addEventListener('blur', ({ relatedTarget }) => {
      // Switching to another window does not finish the edit.
      const isStillHere = inputs.has(relatedTarget) || document.activeElement === input;
      if (!isStillHere) void finish();
    });
  }

  const isUnsaved = (): boolean => edits.isChanged() && !isTyping();
  return { texts: edits.values, isUnsaved, isInConflict: edits.isInConflict, set, finish, attach };
}

interface InlineProps<Value> extends InputAttributes {
  /** The accessible name. */
  readonly label: string;
  readonly draftKey: string;
  readonly value: Value;
  /** Resolves to whether it was done. If not, it has said why. */
  readonly onSave: (value: Value) => Promise<boolean>;
  readonly onEnter?: (input: HTMLInputElement) => void;
}

const OWN_PROPS = ['label', 'draftKey', 'value', 'onSave', 'onEnter', 'savesOnReturn'] as const;

function InlineBox(props: InlineProps<string> & { readonly savesOnReturn?: boolean }): JSX.Element {
  const [, native] = splitProps(props, OWN_PROPS);
  const edit = createInlineEdit({
    key: () => props.draftKey,
    saved: () => ({ text: props.value }),
    save: (_, { text }) => props.onSave(text),
    labelOf: () => props.label,
    onEnter: (input) => props.onEnter?.(input),
  });
  onMount(() => props.savesOnReturn && !edit.isInConflict('text') && void edit.finish());
  return (
    <input
      type="text"
      autocomplete="off"
      enterkeyhint="done"
      {...native}
      ref={(element) => edit.attach('text', element)}
      aria-label={props.label}
      aria-invalid={edit.isUnsaved()}
    />
  );
}

/** A name or a title, edited in place. If the page was left in mid-typing, it is saved on return. */
export function InlineText(props: InlineProps<string>): JSX.Element {
  return <InlineBox {...props} savesOnReturn />;
}

/** A number, edited in place. An emptied box saves undefined if it is `optional`. */
export function InlineNumber(
  props: InlineProps<number | undefined> & NumberRange & { readonly optional?: boolean },
): JSX.Element {
  const [range, rest] = splitProps(props, ['min', 'max', 'decimals', 'optional']);

  async function save(text: string): Promise<boolean> {
    const value = readNumber(text, range);
    if (value !== undefined || (range.optional && !text.trim())) return props.onSave(value);
    refuse(t.needsNumber(props.label, range));
    return false;
  }

  return (
    <InlineBox
      {...rest}
      inputmode={inputModeFor(range)}
      value={writeNumber(props.value)}
      onSave={save}
    />
  );
}
