import { createSignal, onCleanup, type Accessor } from 'solid-js';
import type { Verdict } from '../../../domain/levels/check/check';
import { t } from '../../../i18n/levels/game-maker';
import type { DocumentHandle } from '../../engine/document-handle';
import { notify } from '../../ui/toasts';
import { checkEach } from '../check/check-each';

export interface GameChecks {
  /** Looked up by the board's key, so an edited level has no verdict. */
  verdictOn(board: string): Verdict['type'] | undefined;
  /** The id of the level that is being searched. */
  readonly current: Accessor<number | undefined>;
  isRunning(): boolean;
  run(ids: readonly number[]): Promise<void>;
  cancel(): void;
}

/** "Check level" over every level of a game. */
export function createGameChecks(doc: DocumentHandle<'games'>): GameChecks {
  const [verdicts, setVerdicts] = createSignal<Partial<Record<string, Verdict['type']>>>({});
  const [current, setCurrent] = createSignal<number>();
  let running = new AbortController();

  function cancel(): void {
    running.abort();
    setCurrent(undefined);
  }
  onCleanup(cancel);

  async function run(ids: readonly number[]): Promise<void> {
    const { signal } = (running = new AbortController());
    const requests = ids.map((id) => () => {
      if (!signal.aborted) setCurrent(id);
      return doc.ask((service) => service.checkRequest(id));
    });
    let clearable = 0;
    try {
      await checkEach(requests, signal, ({ type }, { board }) => {
        if (type === 'clearable') clearable++;
        setVerdicts((known) => ({ ...known, [board]: type }));
      });
      if (!signal.aborted) notify(t.checked(clearable, ids.length));
    } finally {
      if (!signal.aborted) setCurrent(undefined);
    }
  }

  return {
    verdictOn: (board) => verdicts()[board],
    current,
    isRunning: () => current() !== undefined,
    run,
    cancel,
  };
}
