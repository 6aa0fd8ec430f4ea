import * as v from 'valibot';
import { whole } from '../match-result';

/** `HH:MM`. Without `from` or `to`, it runs from the start of the day or to its end. */
const hours = { from: v.optional(v.string()), to: v.optional(v.string()) };

/** `day` is a position in `days`. Without it, the period comes every day. */
const period = { ...hours, day: v.optional(whole) };

/** What the planner is told. The plan itself is in the matches' bookings. */
export const timetableSchema = v.object({
  /** In order. Only an event of one day can do without a date. */
  days: v.array(v.object({ ...hours, from: v.string(), date: v.optional(v.string()) })),
  /** A booking's place is its court's name. */
  courts: v.array(v.object({ ...hours, name: v.string() })),
  /** Of a match whose booking gives none. */
  minutes: whole,
  /** Minutes between two matches on a court, and the least between two of one participant. */
  gap: whole,
  rest: whole,
  breaks: v.array(v.object(period)),
  /** `court` is a position in `courts`. */
  closures: v.array(v.object({ ...period, court: whole })),
  absences: v.array(v.object({ ...period, participant: whole })),
  hasReferees: v.boolean(),
});

export type Timetable = Readonly<v.InferOutput<typeof timetableSchema>>;
export type TimetableDay = Timetable['days'][number];
export type Period = Timetable['breaks'][number];

export interface ClockTime {
  readonly date?: string | undefined;
  readonly time: string;
}

export type TimetableProblem =
  | { readonly code: 'no-court-open' | 'no-timetable' | 'undated-day' | 'days-out-of-order' }
  | {
      readonly code: 'timetable-limit';
      readonly what: 'courts' | 'days' | 'minutes' | 'rest' | 'periods';
    }
  | { readonly code: 'backward-hours'; readonly from: string; readonly to: string }
  | { readonly code: 'timetable-line'; readonly found: string };

export interface TimetableNotice {
  readonly code: 'matches-moved' | 'pins-released' | 'matches-left-out';
  readonly count: number;
}
