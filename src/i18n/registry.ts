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
