/**
 * Plans events of about 500 matches, from the tournament to the change, as the planner's worker
 * does. The time is the median CPU time of 5 runs after one to warm up; the target is 1 s. The
 * length of each plan is held against the lower bound that the app shows, within 5%. No published
 * library plans with rest, feeders and opening hours, so there is no peer.
 */
import { scoringOf } from '../src/domain/tournaments/constants';
import { documentType } from '../src/domain/tournaments/document-type';
import { progressOf } from '../src/domain/tournaments/progress';
import { LEAGUE } from '../src/domain/tournaments/stages/round-robin/round-robin';
import type { StagePlan } from '../src/domain/tournaments/stages/stage';
import { clashesAmong } from '../src/domain/tournaments/timetable/clashes';
import { daySpans } from '../src/domain/tournaments/timetable/clock';
import { fixturesOf } from '../src/domain/tournaments/timetable/fixtures';
import { earliestFinish, finishOf } from '../src/domain/tournaments/timetable/outlook';
import { plan } from '../src/domain/tournaments/timetable/plan';
import type { Timetable } from '../src/domain/tournaments/timetable/schema';
import { median, report, scaled } from './measure';

const rules = scoringOf('scores');
const knockout = (last: number): StagePlan => ({
  kind: 'knockout',
  rules,
  legs: 1,
  singleFinal: true,
  playOffs: 'third',
  feed: { stage: 0, first: 1, last },
});
const lateTeams = Array.from({ length: 10 }, (_, at) => ({ participant: 9 * at, to: '10:30' }));

const EVENTS: [
  name: string,
  entrants: number,
  stages: StagePlan[],
  courts: number,
  Partial<Timetable>,
][] = [
  ['a league of 32 on 12 courts', 32, [LEAGUE], 12, {}],
  [
    '16 groups of 8 and a knockout of 64 on 16 courts, with rest, lunch, late teams and referees',
    128,
    [{ ...LEAGUE, groups: 16 }, knockout(64)],
    16,
    {
      gap: 3,
      rest: 15,
      breaks: [{ from: '13:00', to: '14:00' }],
      absences: lateTeams,
      hasReferees: true,
    },
  ],
  [
    'a double elimination of 256 on 24 courts, with rest',
    256,
    [{ kind: 'double-elimination', rules, secondFinal: true }],
    24,
    { rest: 10 },
  ],
  ['a league of 32 on 6 courts, with a turn of rest', 32, [LEAGUE], 6, { rest: 12 }],
];

function cpuMilliseconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1_000;
}

for (const [name, entrants, stages, courts, more] of EVENTS.slice(0, scaled(EVENTS.length))) {
  const names = Array.from({ length: entrants }, (_, at) => `Team ${at + 1}`).join('\n');
  const created = documentType.create({ names, scores: true, stages });
  if (!created.ok) throw new Error(created.problem.code);
  const { state } = created.value;
  const timetable: Timetable = {
    days: [{ from: '09:00' }],
    courts: Array.from({ length: courts }, (_, at) => ({ name: `Court ${at + 1}` })),
    minutes: 12,
    gap: 0,
    rest: 0,
    breaks: [],
    closures: [],
    absences: [],
    hasReferees: false,
    ...more,
  };
  const run = (): ReturnType<typeof plan> => plan(state, { kind: 'plan', timetable });
  const planned = run();
  const time = median(Array.from({ length: scaled(5) }, () => cpuMilliseconds(run)));
  if (!planned.ok || !planned.value.change) throw new Error('Nothing was planned');
  documentType.apply(state, planned.value.change);
  const fixtures = fixturesOf(progressOf(state));
  if (fixtures.some(({ span }) => !span) || clashesAmong(fixtures, timetable).size > 0)
    throw new Error('The plan is incomplete, or has a clash');

  const start = daySpans(timetable)[0].from;
  const [length, bound] = [finishOf(fixtures) ?? NaN, earliestFinish(fixtures, timetable)].map(
    (end) => end - start,
  );
  const work = `Timetable of ${fixtures.length} matches, ${name}`;
  report(work, `${time.toFixed(0)} ms of CPU`, '1,000 ms', time <= 1_000);
  report(
    work,
    `${length} min against a bound of ${bound}, ${(100 * (length / bound - 1)).toFixed(1)}% over`,
    '5%',
    length <= 1.05 * bound,
  );
}
