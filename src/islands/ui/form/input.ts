import { createEffect, type Accessor, type JSX } from 'solid-js';

/** What a field passes on to its `input`. Not `maxLength`, which cuts pasted text in silence. */
export type InputAttributes = Omit<
  JSX.InputHTMLAttributes<HTMLInputElement>,
  'form' | 'name' | 'value' | 'min' | 'max' | 'maxLength' | 'maxlength' | 'ref' | 'onInput'
>;

/** Writes only when the text differs: a write would clear a half-typed date and end a composition. */
export function showText(
  input: HTMLInputElement | HTMLTextAreaElement,
  text: Accessor<string>,
): void {
  createEffect(() => {
    const wanted = text();
    if (input.value === wanted) return;
    const isAllSelected = input.selectionStart === 0 && input.selectionEnd === input.value.length;
    input.value = wanted;
    if (isAllSelected && input === document.activeElement) input.select();
  });
}
