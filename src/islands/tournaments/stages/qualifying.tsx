import { Show, type JSX } from 'solid-js';
import { TOURNAMENT_LIMITS } from '../../../domain/tournaments/constants';
import { shapeWords as words } from '../../../i18n/tournaments/shapes';
import { CountField } from './CountField';

/** Who goes on from a stage: the first few of each group, and the best of the next place. */
export interface Qualifying {
  readonly top: number;
  readonly best: number;
}

/** The last rank that goes on. Asking for more places than any group has gives a rank that is refused. */
export function lastRank({ top, best }: Qualifying, sizes: readonly number[]): number {
  if (top > Math.max(...sizes)) return top * sizes.length;
  return sizes.reduce((sum, size) => sum + Math.min(size, top), sizes.length > 1 ? best : 0);
}

export function QualifyingFields(props: {
  readonly groups: number;
  readonly value: Qualifying;
  readonly onChange: (changed: Partial<Qualifying>) => void;
}): JSX.Element {
  return (
    <>
      <CountField
        label={props.groups > 1 ? words.top : words.topOfOne}
        min={props.groups > 1 ? 0 : 2}
        max={TOURNAMENT_LIMITS.participants}
        value={props.value.top}
        onChange={(top) => props.onChange({ top })}
      />
      <Show when={props.groups > 1}>
        <CountField
          label={words.best}
          min={0}
          max={props.groups - 1}
          value={props.value.best}
          onChange={(best) => props.onChange({ best })}
        />
      </Show>
    </>
  );
}
