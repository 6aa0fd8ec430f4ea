import { createComputed, createSignal, onCleanup, type Accessor } from 'solid-js';

const [unsavedFields, setUnsavedFields] = createSignal(0);

export function hasUnsavedTyping(): boolean {
  return unsavedFields() > 0;
}

/** The bar says "Editing…" in place of "Saved" while `isUnsaved` and the calling component lives. */
export function useUnsavedTyping(isUnsaved: Accessor<boolean>): void {
  createComputed(() => {
    if (!isUnsaved()) return;
    setUnsavedFields((count) => count + 1);
    onCleanup(() => setUnsavedFields((count) => count - 1));
  });
}
