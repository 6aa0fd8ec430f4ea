import { Combine, History } from 'lucide';
import { createEffect, createSignal, lazy, Match, Show, Switch, type JSX } from 'solid-js';
import { t } from '../../i18n/workspace';
import type { DocumentHandle } from '../engine/document-handle';
import { useMenuItems } from '../workspace/tool';
import { setWaitingTask, waitingTask, type DocumentTask } from './tasks';

const CombineDialog = lazy(() => import('./CombineDialog'));
const CombineOffer = lazy(() => import('./CombineOffer'));
const CopyOffer = lazy(() => import('./CopyOffer'));
const PickDialog = lazy(() => import('./PickDialog'));
const VersionsDialog = lazy(() => import('./VersionsDialog'));

/** Combining and earlier versions, for any open document. Each part loads when it is needed. */
export function DocumentTasks(props: {
  readonly doc: DocumentHandle;
  readonly isLocked: boolean;
}): JSX.Element {
  const [task, setTask] = createSignal<DocumentTask>();
  const end = (): void => setTask(undefined);
  const sources = (): readonly string[] | undefined => {
    const current = task();
    return current?.type === 'combine' ? current.sources : undefined;
  };

  createEffect(() => {
    const waiting = waitingTask();
    if (waiting?.id !== props.doc.status().id) return;
    setWaitingTask(null);
    setTask(waiting);
  });
  useMenuItems(() => [
    {
      label: t.combineWith,
      icon: Combine,
      disabled: props.isLocked,
      run: () => setTask({ type: 'pick' }),
    },
    {
      label: t.versions,
      icon: History,
      disabled: props.isLocked,
      run: () => setTask({ type: 'versions' }),
    },
  ]);

  return (
    <Show when={!props.isLocked}>
      <Show when={task()?.type !== 'combine' && props.doc.status().resembles} keyed>
        {(original) => <CombineOffer doc={props.doc} original={original} />}
      </Show>
      <Switch>
        <Match when={sources()} keyed>
          {(ids) => <CombineDialog doc={props.doc} sources={ids} onClose={end} />}
        </Match>
        <Match when={task()?.type === 'pick'}>
          <PickDialog
            doc={props.doc}
            onPick={(ids) => setTask({ type: 'combine', sources: ids })}
            onClose={end}
          />
        </Match>
        <Match when={task()?.type === 'versions'}>
          <VersionsDialog doc={props.doc} onClose={end} />
        </Match>
        <Match when={task()?.type === 'offer-copy'}>
          <CopyOffer doc={props.doc} onClose={end} />
        </Match>
      </Switch>
    </Show>
  );
}
