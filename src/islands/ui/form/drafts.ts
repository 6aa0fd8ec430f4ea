/**
 * Typing that is not in a document yet. A tab keeps its own in `sessionStorage`, so that two tabs
 * never share a form. When the page ends they move to `localStorage`, and the next page that shows
 * the same document takes them.
 */
import { createSignal, untrack } from 'solid-js';
import { recall, remember } from '../preferences';

/** For each field that was changed: its value, and what the document held when it was changed. */
export type FormDraft = Readonly<
  Record<string, { readonly value: unknown; readonly base: unknown }>
>;

type Drafts = Readonly<Record<string, { readonly time: number; readonly draft: FormDraft }>>;

const STORAGE_KEY = 'drafts-1';
const KEPT_MS = 30 * 24 * 60 * 60 * 1_000;

function load(area: 'localStorage' | 'sessionStorage'): Drafts {
  const stored = JSON.parse(recall(STORAGE_KEY, area) ?? '{}') as Drafts;
  return filter(stored, (key) => Date.now() - (stored[key]?.time ?? 0) < KEPT_MS);
}

function filter(all: Drafts, keeps: (key: string) => boolean): Drafts {
  return Object.fromEntries(Object.entries(all).filter(([key]) => keeps(key)));
}

const [drafts, setDrafts] = createSignal(load('sessionStorage'));
const scopesTaken = new Set<string>();

function update(change: (before: Drafts) => Drafts): void {
  remember(STORAGE_KEY, JSON.stringify(setDrafts(change)), 'sessionStorage');
}

addEventListener('pagehide', () => {
  const all = { ...load('localStorage'), ...untrack(drafts) };
  if (remember(STORAGE_KEY, JSON.stringify(all))) remember(STORAGE_KEY, '{}', 'sessionStorage');
});

/** The prefix of the keys of this tool and document, whose drafts become this tab's. */
export function takeDraftScope(): string {
  const id = new URLSearchParams(location.search).get('id');
  const scope = `${document.documentElement.dataset.tool ?? ''}/${id ?? ''}/`;
  if (scopesTaken.has(scope)) return scope;
  scopesTaken.add(scope);
  const left = load('localStorage');
  update((own) => ({ ...filter(left, (key) => key.startsWith(scope)), ...own }));
  remember(STORAGE_KEY, JSON.stringify(filter(left, (key) => !key.startsWith(scope))));
  return scope;
}

export function draftOf(key: string): FormDraft | undefined {
  return drafts()[key]?.draft;
}

export function changeDraft(key: string, change: (before: FormDraft) => FormDraft): void {
  update((before) => {
    const draft = change(before[key]?.draft ?? {});
    const others = filter(before, (other) => other !== key);
    return Object.keys(draft).length > 0
      ? { ...others, [key]: { time: Date.now(), draft } }
      : others;
  });
}
