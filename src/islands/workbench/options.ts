import type { Labelled } from '../../worker/workbench/views';
import type { Option } from '../ui/Select';

export function namedOptions<Name>(named: readonly Labelled<Name>[]): Option<Name>[] {
  return named.map(({ name, label }) => ({ value: name, label }));
}
