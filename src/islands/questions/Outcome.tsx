import { createResource, Show, type Accessor, type JSX } from 'solid-js';
import type { Result } from '../../domain/result';
import type { Notice, Problem } from '../../worker/problems';
import { describeAll } from '../library/problems';

interface OutcomeProps<Value> {
  readonly of: Result<Value, Problem>;
  readonly children: (value: Accessor<Value>, notices: Accessor<string | undefined>) => JSX.Element;
}

/** A preview of what would open, with its notices in words, or else why nothing would. */
export function Outcome<Value extends { readonly notices: readonly Notice[] }>(
  props: OutcomeProps<Value>,
): JSX.Element {
  const [remarks] = createResource(
    () => props.of,
    (outcome) => describeAll(outcome.ok ? outcome.value.notices : [outcome.problem]),
  );
  const inWords = (): string | undefined => remarks.latest;
  return (
    <Show
      when={props.of.ok ? props.of.value : undefined}
      fallback={
        <p class="warning" role="alert">
          {inWords()}
        </p>
      }
    >
      {(value) => <>{props.children(value, inWords)}</>}
    </Show>
  );
}
