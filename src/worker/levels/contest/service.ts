import type { EditedLevel } from '../editing';
import type { Contest } from './contest';

export type ContestService = {
  readonly [Name in keyof Contest]: (
    ...args: Parameters<Contest[Name]>
  ) => Promise<Awaited<ReturnType<Contest[Name]>>>;
};

/** The contest's code loads with the first command. */
export function createContestService(level: EditedLevel): ContestService {
  let contest: Contest | undefined;
  async function loaded(): Promise<Contest> {
    const { createContest } = await import('./contest');
    return (contest ??= createContest(level));
  }
  return {
    ranking: async () => (await loaded()).ranking(),
    collect: async (...request) => (await loaded()).collect(...request),
    uncounted: async () => (await loaded()).uncounted(),
    setUncounted: async (runs) => (await loaded()).setUncounted(runs),
    remove: async (name) => (await loaded()).remove(name),
    putBack: async (runs) => (await loaded()).putBack(runs),
    rankApart: async (listed) => (await loaded()).rankApart(listed),
    keepComputerRun: async (run) => (await loaded()).keepComputerRun(run),
    toPlay: async (hasGhosts) => (await loaded()).toPlay(hasGhosts),
  };
}
