import type { Notice, Problem } from '../../domain/tournaments/reports';
import { csvReports } from '../csv';
import { translated } from '../language';
import type { Wording } from '../wording';
import { reportsEn } from './reports-en';
import { reportsEs } from './reports-es';

export const reports: Wording<Problem | Notice> = {
  ...csvReports,
  ...translated({ en: reportsEn, es: reportsEs }),
};
