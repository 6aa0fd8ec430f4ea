import { documentType } from '../../../../../src/domain/levels/document-type';

/** The level of a file's `[board]` section, and of any sections that follow it. */
export function levelOf(...lines: string[]) {
  const read = documentType.read(['recreo level 1', '[board]', ...lines].join('\n'));
  if (!read.ok) throw new Error(read.problem.code);
  return read.value.state;
}
