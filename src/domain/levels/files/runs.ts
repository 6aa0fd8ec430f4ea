import { isNameTooLong, tidyName } from '../../text/names';
import { MOST_RUN_STEPS, PHYSICS_VERSION } from '../game/constants';
import { replay, stretchesOf } from '../game/run';
import type { Layout } from '../layout';
import type { LevelNotice } from '../problems';
import { RUN_AUTHORS, type KeptRun } from '../records';
import type { Section } from './sections';

const STRETCHES_A_LINE = 16;

/** The lines of a `[run]` section. */
export function writeRun({ by, name, physics, keys }: KeptRun): string[] {
  const stretches = keys.split(' ');
  const lines = [`physics: ${physics}`, ...(by === 'player' ? [] : [`by: ${by}`])];
  if (name) lines.push(`name: ${name}`);
  for (let start = 0; start < stretches.length; start += STRETCHES_A_LINE) {
    lines.push(stretches.slice(start, start + STRETCHES_A_LINE).join(' '));
  }
  return lines;
}

/** The run in the lines of a `[run]` section. The keys of other physics are taken on trust. */
export function readRun(lines: readonly string[]): KeptRun | undefined {
  const fields = new Map<string, string>();
  const words: string[] = [];
  for (const line of lines) {
    const [, field, value = ''] = /^(physics|by|name)\s*:\s*(.*)$/i.exec(line) ?? [];
    if (field) fields.set(field.toLowerCase(), value);
    else words.push(line);
  }
  const physics = Number(/^\d{1,9}$/.exec(fields.get('physics') ?? '')?.[0]);
  const by = RUN_AUTHORS.find((author) => author === (fields.get('by')?.toLowerCase() ?? 'player'));
  const name = tidyName(fields.get('name') ?? '');
  const keys = words.join(' ').replace(/\s+/g, ' ');
  const stretches = stretchesOf(keys);
  if (!by || !keys || Number.isNaN(physics) || (physics === PHYSICS_VERSION && !stretches))
    return undefined;
  if (isNameTooLong(name)) return undefined;
  const steps = (stretches ?? []).reduce((sum, stretch) => sum + stretch.steps, 0);
  return { by, ...(name && { name }), physics, steps, keys };
}

export function otherPhysicsNotices(runs: readonly KeptRun[]): LevelNotice[] {
  return runs.some(({ physics }) => physics !== PHYSICS_VERSION)
    ? [{ code: 'run-other-physics' }]
    : [];
}

/** Keeps every run that can be read, and says which do not count. */
export function readRuns(
  sections: readonly Section[],
  layout: Layout,
): { runs: KeptRun[]; notices: LevelNotice[] } {
  const runs: KeptRun[] = [];
  const notices: LevelNotice[] = [];
  const setAside: LevelNotice[] = [];
  let hasRecord = false;
  for (const { line, lines } of sections) {
    const run = readRun(lines.map(({ text }) => text));
    if (!run) {
      notices.push({ code: 'run-damaged', line });
      continue;
    }
    runs.push(run);
    if (run.physics !== PHYSICS_VERSION || run.by === 'computer') continue;
    if (replay(run, layout)) hasRecord = true;
    else
      setAside.push({ code: run.steps > MOST_RUN_STEPS ? 'run-too-long' : 'run-set-aside', line });
  }
  if (!hasRecord) notices.push(...setAside.slice(-1));
  return { runs, notices: [...notices, ...otherPhysicsNotices(runs)] };
}
