import type { Kind } from '../domain/constants';
import type { Report } from '../domain/result';
import { word, type Wording } from './wording';

/** Each tool's sentences for the problems and notices of its files, loaded when one is met. */
const REPORTS: Record<Kind, () => Promise<{ reports: object }>> = {
  tournaments: () => import('./tournaments/reports'),
  aliens: () => import('./aliens/reports'),
  levels: () => import('./levels/reports'),
};

export async function wordToolReport(kind: Kind, report: Report): Promise<string> {
  const { reports } = await REPORTS[kind]();
  // The report came from this same tool, so its wording has the report's code.
  return word(reports as Wording<Report>, report);
}

/** What a tool calls the kinds of thing that it stores, for Inside to write in its drawings. */
export async function kindNamesOf(kind: Kind): Promise<Readonly<Record<string, string>>> {
  return kind === 'levels' ? (await import('./levels/kinds')).KIND_NAMES : {};
}
