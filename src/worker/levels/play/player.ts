import type { Run } from '../../../domain/levels/game/run';
import {
  bestRun,
  ownerKey,
  withRun,
  type KeptRun,
  type RunOwner,
} from '../../../domain/levels/records';
import { isNameTooLong, tidyName } from '../../../domain/text/names';
import { deviceMemory } from '../../storage/device-memory';
import { keepRuns, offerRun, type PlayedLevel, type RunFate } from '../best-run';
import type { FileAndLink } from '../contest/contest';

/** Missing until the name has been asked, and empty if none was given. */
const NAME_KEY = 'player-1';

export interface PlayerView {
  readonly name: string;
  /** Of the best run under that name. */
  readonly steps: number | undefined;
}

/** Whoever is playing on this device: keeps their wins under their name. */
export class Player {
  private name: string | undefined;
  /** The win that a new name would take, and the runs that its present name had before it. */
  private latest: { readonly run: Run; readonly before: readonly KeptRun[] } | undefined;
  /** The wins that the level's file had no room for. They can still be handed in. */
  private unkept: KeptRun[] = [];

  constructor(private readonly level: PlayedLevel) {}

  async recall(): Promise<void> {
    const name = (await deviceMemory.read(NAME_KEY))[NAME_KEY];
    this.name = typeof name === 'string' ? name : undefined;
  }

  async view(): Promise<PlayerView> {
    await this.recall();
    return { name: this.name ?? '', steps: this.best()?.steps };
  }

  /** True once on each device. */
  async shouldAskName(): Promise<boolean> {
    await this.recall();
    if (this.name !== undefined) return false;
    await deviceMemory.write({ [NAME_KEY]: '' });
    return true;
  }

  offer(run: Run): RunFate {
    // Until there is a name, it is the fastest win that waits for one.
    const waiting = this.name ? undefined : this.latest;
    this.latest = {
      run: waiting && waiting.run.steps < run.steps ? waiting.run : run,
      before: waiting?.before ?? this.ownRuns(),
    };
    const won = { ...this.owner, ...run };
    const fate = offerRun(this.level, won);
    if (fate === 'no-room') this.unkept.push(won);
    return fate;
  }

  /**
   * False if the name is too long. With `takesWin`, the latest win goes to the new name, and the
   * old name gets back what that win replaced.
   */
  async rename(typed: string, takesWin: boolean): Promise<boolean> {
    const name = tidyName(typed);
    if (isNameTooLong(name)) return false;
    const { latest, level } = this;
    const own = this.ownRuns();
    this.name = name;
    this.latest = undefined;
    if (latest && takesWin) {
      const restored = [...level.state.runs.filter((run) => !own.includes(run)), ...latest.before];
      this.latest = { run: latest.run, before: this.ownRuns(restored) };
      const won = { ...this.owner, ...latest.run };
      this.unkept = this.unkept.filter(({ keys }) => keys !== won.keys);
      if (!keepRuns(level, withRun(restored, won, level.state.layout()) ?? restored))
        this.unkept.push(won);
    }
    await deviceMemory.write({ [NAME_KEY]: name });
    return true;
  }

  /** The player's best run, if it has a name. */
  async handIn(): Promise<FileAndLink | undefined> {
    const [name, run] = [this.name, this.best()];
    if (!name || !run) return undefined;
    return (await import('../contest/contest')).handIn(this.level, name, run);
  }

  private get owner(): RunOwner {
    return this.name ? { by: 'player', name: this.name } : { by: 'player' };
  }

  private isOwn(run: KeptRun): boolean {
    return ownerKey(run) === ownerKey(this.owner);
  }

  private ownRuns(runs = this.level.state.runs): KeptRun[] {
    return runs.filter((run) => this.isOwn(run));
  }

  private best(): Run | undefined {
    const runs = [...this.ownRuns(), ...this.unkept.filter((run) => this.isOwn(run))];
    return bestRun(runs, 'player', this.level.state.layout());
  }
}
