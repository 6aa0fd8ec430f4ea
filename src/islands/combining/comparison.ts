import { batch, createEffect, createSignal, on, type Accessor } from 'solid-js';
import type { Choice } from '../../domain/combining/combination';
import { t } from '../../i18n/combining';
import type { Answers, ItemView, MarkedBoard } from '../../worker/combining/comparison';
import type { ComparisonOutline } from '../../worker/combining/service';
import type { DocumentHandle } from '../engine/document-handle';
import { explain, succeeded } from '../library/problems';
import { notify } from '../ui/toasts';
import { createCombiningWorker } from './worker';

const ITEMS_AT_A_TIME = 100;

/** A comparison in its worker, and the user's answers to it. */
export interface OpenComparison {
  /** Undefined while the documents are being compared, and null if they cannot be. */
  readonly outline: Accessor<ComparisonOutline | undefined | null>;
  readonly items: Accessor<readonly ItemView[]>;
  readonly marked: Accessor<MarkedBoard | undefined>;
  readonly unapplied: Accessor<ReadonlySet<number>>;
  readonly openConflicts: Accessor<number>;
  readonly choiceAt: (index: number) => Choice | undefined;
  readonly choose: (index: number, choice: Choice) => void;
  readonly chooseForAllConflicts: (choice: Choice) => void;
  readonly showMore: () => Promise<void>;
  /** Resolves to whether the document was changed as chosen. */
  readonly combine: () => Promise<boolean>;
}

export function createComparison(
  doc: DocumentHandle,
  sources: Accessor<readonly string[]>,
): OpenComparison {
  const worker = createCombiningWorker();
  const [outline, setOutline] = createSignal<ComparisonOutline | null>();
  const [items, setItems] = createSignal<readonly ItemView[]>([]);
  const [answers, setAnswers] = createSignal<Answers>({ choices: {} });
  const [marked, setMarked] = createSignal<MarkedBoard>();
  const [unapplied, setUnapplied] = createSignal<ReadonlySet<number>>(new Set());
  const conflicts = (): number => outline()?.conflicts ?? 0;
  let isReviewing = false;

  /** One review at a time, because each builds the whole document. */
  async function review(): Promise<void> {
    if (isReviewing) return;
    isReviewing = true;
    const asked = answers();
    setMarked(await worker.run((api) => api.marked(asked)));
    const indexes = await worker.run((api) => api.unapplied(asked));
    isReviewing = false;
    if (asked === answers()) setUnapplied(new Set(indexes));
    else await review();
  }

  async function compare(): Promise<void> {
    const ids = sources();
    worker.stop();
    isReviewing = false;
    batch(() => {
      setOutline(undefined);
      setAnswers({ choices: {} });
      setUnapplied(new Set<number>());
    });
    await doc.settle();
    if (ids !== sources()) return;
    const { id } = doc.status();
    const compared = await worker.run((api) => api.compare(id, ids));
    setItems(compared.ok ? await worker.run((api) => api.items(0, ITEMS_AT_A_TIME)) : []);
    if (compared.ok) setMarked(await worker.run((api) => api.marked({ choices: {} })));
    setOutline(compared.ok ? compared.value : null);
    await (compared.ok ? review() : explain(compared.problem));
  }
  createEffect(on(sources, () => void compare()));

  function answer(next: Answers): void {
    setAnswers(next);
    void review();
  }

  async function combine(): Promise<boolean> {
    const given = answers();
    const plan = await worker.run((api) => api.planCombining(given));
    if (!plan.ok) return succeeded(Promise.resolve(plan));
    const { changes, unapplied: left } = plan.value;
    if (!(await succeeded(doc.editPort((port) => port.combine(plan.value))))) {
      void compare();
      return false;
    }
    notify(t.combined(sources().length, changes.length > 0, left), { lasting: left > 0 });
    return true;
  }

  return {
    outline,
    items,
    marked,
    unapplied,
    combine,
    openConflicts() {
      const { choices, conflicts: forAll } = answers();
      const settled = Object.keys(choices).filter((index) => Number(index) < conflicts());
      return forAll === undefined ? conflicts() - settled.length : 0;
    },
    choiceAt: (index) =>
      answers().choices[index] ?? (index < conflicts() ? answers().conflicts : 0),
    choose: (index, choice) =>
      answer({ ...answers(), choices: { ...answers().choices, [index]: choice } }),
    chooseForAllConflicts(choice) {
      const others = Object.entries(answers().choices).filter(
        ([index]) => Number(index) >= conflicts(),
      );
      answer({ choices: Object.fromEntries(others), conflicts: choice });
    },
    async showMore() {
      const shown = items();
      const more = await worker.run((api) => api.items(shown.length, ITEMS_AT_A_TIME));
      if (shown === items()) setItems([...shown, ...more]);
    },
  };
}
