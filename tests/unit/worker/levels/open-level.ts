import { documentType } from '../../../../src/domain/levels/document-type';
import { UndoStack } from '../../../../src/worker/session/undo-stack';
import { createEditing } from '../../../../src/worker/levels/editing';

/** A level with the real history and commands, and a log in place of storage. */
export function openLevel(text?: string) {
  const loaded = text === undefined ? documentType.create({}) : documentType.read(text);
  if (!loaded.ok) throw new Error(JSON.stringify(loaded.problem));
  const level = loaded.value.state;
  const log = [];
  const apply = (change) => {
    log.push(JSON.stringify(change));
    return documentType.apply(level, change);
  };
  const history = new UndoStack(apply);
  const document = {
    state: level,
    commit: (change, { group } = {}) => history.record(apply(change), group),
    rollBack: (group) => history.rollBack(group),
  };
  return {
    level,
    log,
    history,
    document,
    edit: createEditing(document, { clip: [] }),
    text: () => documentType.write(level, ''),
    /** The file from `[board]` on, with a slash between its lines. */
    body: () =>
      documentType
        .write(level, '')
        .split('\n[board]')[1]
        .replace(/\nend\n$/, '')
        .trim()
        .split(/\n+/)
        .join('/'),
  };
}

/** Opens the level whose `body()` is given. */
export const openBody = (body: string, settings = '') =>
  openLevel(`recreo level 1\n${settings}\n[board]\n${body.replaceAll('/', '\n')}`);

export const cell = (row: number, column: number) => ({ row, column });

export const tap = (row: number, column: number) =>
  ({ type: 'line', from: cell(row, column), to: cell(row, column) }) as const;
