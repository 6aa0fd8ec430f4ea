import { fail, ok, type Result } from '../../domain/result';
import type { Change } from '../../domain/tournaments/changes';
import type { Command } from '../../domain/tournaments/commands/command';
import { setAsideNotices } from '../../domain/tournaments/files/result-words';
import { isOpen } from '../../domain/tournaments/match-result';
import { progressOf, setAside } from '../../domain/tournaments/progress';
import type { TournamentNotice, TournamentProblem } from '../../domain/tournaments/reports';
import type { Progress } from '../../domain/tournaments/stages/module';
import type { Stage, StageKind, StageOf } from '../../domain/tournaments/stages/stage';
import {
  findMatch,
  findStage,
  isClassic,
  type Tournament,
} from '../../domain/tournaments/tournament';
import type { OpenDocument } from '../session/open-document';

/** What a command has to tell the user, or why it was refused. */
export type CommandReply = Result<readonly TournamentNotice[], TournamentProblem>;

type Of<Args extends unknown[], Value> = (progress: Progress, ...args: Args) => Value;
type OfStage<Some, Args extends unknown[], Value> = (
  progress: Progress,
  stage: Some,
  ...args: Args
) => Value;

/** A view or a command of the domain, as the page calls it. */
export type Served<Read> =
  Read extends Of<infer Args, infer View> ? (...args: Args) => View : never;
export type ServedByStage<Read> =
  Read extends OfStage<never, infer Args, infer View>
    ? (stage: number, ...args: Args) => View | undefined
    : never;
export type Edit<Make> =
  Make extends Of<infer Args, Command> ? (...args: Args) => CommandReply : never;

/** Turns the domain's views and commands into the methods of a service. */
export class Access {
  private known: Progress | undefined;

  constructor(private readonly document: OpenDocument<Tournament, Change>) {
    document.subscribe(() => (this.known = undefined));
  }

  /** Shared by all the views of one version of the document. */
  get progress(): Progress {
    return (this.known ??= progressOf(this.document.state));
  }

  view<Args extends unknown[], View>(read: Of<Args, View>): (...args: Args) => View {
    return (...args) => read(this.progress, ...args);
  }

  /** Takes a stage's id. It gives nothing for one that has just gone, with an undo or in another tab. */
  stageView<Args extends unknown[], View>(
    read: OfStage<Stage, Args, View>,
  ): (id: number, ...args: Args) => View | undefined {
    return (id, ...args) => {
      const stage = findStage(this.document.state, id);
      return stage && read(this.progress, stage, ...args);
    };
  }

  kindView<Kind extends StageKind, Args extends unknown[], View>(
    kind: Kind,
    read: OfStage<StageOf<Kind>, Args, View>,
  ): (id: number, ...args: Args) => View | undefined {
    const isOfKind = (stage: Stage): stage is StageOf<Kind> => stage.kind === kind;
    return this.stageView((progress, stage, ...args: Args) =>
      isOfKind(stage) ? read(progress, stage, ...args) : undefined,
    );
  }

  edit<Args extends unknown[]>(command: Of<Args, Command>): (...args: Args) => CommandReply {
    return (...args) => {
      const checked = command(this.progress, ...args);
      if (!checked.ok) return checked;
      const { change, notices } = checked.value;
      return ok(change ? [...notices, ...this.commit(change)] : notices);
    };
  }

  /** For all that the classic rules have no place for. */
  leagueEdit<Args extends unknown[]>(command: Of<Args, Command>): (...args: Args) => CommandReply {
    return this.edit((progress, ...args: Args) =>
      isClassic(progress.tournament) ? fail({ code: 'league-only' }) : command(progress, ...args),
    );
  }

  /** Says which results the change sets aside. Nothing yet depends on a match that is still open. */
  private commit(change: Change): TournamentNotice[] {
    const { document } = this;
    const isHarmless =
      change.type === 'matches' &&
      change.matches.every(({ id }) => {
        const found = findMatch(document.state, id);
        return found && isOpen(this.progress.live(found.stage, found.match).result);
      });
    const before = new Set(isHarmless ? [] : setAside(this.progress));
    document.commit(change);
    return isHarmless
      ? []
      : setAsideNotices(
          document.state,
          setAside(this.progress).filter((id) => !before.has(id)),
        );
  }
}
