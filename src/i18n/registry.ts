import type { Kind } from '../domain/constants';
import type { Report } from '../domain/result';
import type { TableName } from '../worker/registry';
import type { TableWords } from './columns';
import { word, type PartWords, type Wording } from './wording';

/** Each tool's sentences for the problems and notices of its files, loaded when one is met. */
const REPORTS: Record<Kind, () => Promise<{ reports: object }>> = {
  tournaments: () => import('./tournaments/reports'),
  aliens: () => import('./aliens/reports'),
  levels: () => import('./levels/reports'),
  games: () => import('./levels/campaign-reports'),
  workbench: () => import('./workbench/reports'),
  assignments: () => import('./workbench/assignment-reports'),
};

export async function wordToolReport(kind: Kind, report: Report): Promise<string> {
  const { reports } = await REPORTS[kind]();
  // The report came from this same tool, so its wording has the report's code.
  return word(reports as Wording<Report>, report);
}

const PART_WORDS: Partial<Record<Kind, () => Promise<{ words: PartWords }>>> = {
  workbench: () => import('./workbench/parts'),
  assignments: () => import('./workbench/assignment-reports'),
  levels: () => import('./levels/parts'),
  games: () => import('./levels/campaign-reports'),
  aliens: () => import('./aliens/parts'),
  tournaments: () => import('./tournaments/parts'),
};

export async function partWordsOf(kind: Kind): Promise<PartWords | undefined> {
  return (await PART_WORDS[kind]?.())?.words;
}

/** What a tool calls the kinds of thing that it stores, for Inside to write in its drawings. */
export async function kindNamesOf(kind: Kind): Promise<Readonly<Record<string, string>>> {
  if (kind === 'aliens') return (await import('./aliens/columns')).COLUMN_NAMES;
  return kind === 'levels' || kind === 'games' ? (await import('./levels/kinds')).KIND_NAMES : {};
}

const TABLE_WORDS: Record<TableName, () => Promise<TableWords>> = {
  roster: async () => (await import('./aliens/table')).rosterWords,
  entrants: async () => (await import('./tournaments/tables')).entrantsWords,
  results: async () => (await import('./tournaments/tables')).resultsWords,
};

export function tableWordsOf(table: TableName): Promise<TableWords> {
  return TABLE_WORDS[table]();
}
