import { GONE, type Command } from '../../../domain/tournaments/commands/command';
import type { Progress } from '../../../domain/tournaments/stages/module';
import type { Swiss } from '../../../domain/tournaments/stages/stage';
import { swissEvent } from '../../../domain/tournaments/stages/swiss/event';
import * as players from '../../../domain/tournaments/stages/swiss/player-commands';
import * as rounds from '../../../domain/tournaments/stages/swiss/round-commands';
import { findStage } from '../../../domain/tournaments/tournament';
import type { Access, CommandReply, ServedByStage } from '../access';
import { attendance, swissRound, swissStatus, swissTables, why } from './views';

type SwissCommand<Args extends unknown[]> = (
  progress: Progress,
  stage: Swiss,
  ...args: Args
) => Command;
type EditOfStage<Make> =
  Make extends SwissCommand<infer Args> ? (stage: number, ...args: Args) => CommandReply : never;

/** Each takes the stage's id. Players go by their participant ids, except inside a pairing request. */
export interface SwissService {
  readonly status: ServedByStage<typeof swissStatus>;
  readonly round: ServedByStage<typeof swissRound>;
  readonly attendance: ServedByStage<typeof attendance>;
  readonly why: ServedByStage<typeof why>;
  readonly tables: ServedByStage<typeof swissTables>;
  readonly request: ServedByStage<typeof rounds.nextRequest>;
  readonly breaches: ServedByStage<typeof rounds.reseatBreaches>;
  readonly trf: (stage: number, title: string) => Promise<string | undefined>;

  readonly accept: EditOfStage<typeof rounds.acceptPairing>;
  readonly pairByHand: EditOfStage<typeof rounds.pairByHand>;
  readonly unpair: EditOfStage<typeof rounds.unpair>;
  readonly reseat: EditOfStage<typeof rounds.reseat>;
  readonly setPresence: EditOfStage<typeof players.setPresence>;
  readonly addPlayer: EditOfStage<typeof players.addPlayer>;
  readonly move: EditOfStage<typeof players.moveInStartOrder>;
  readonly configure: EditOfStage<typeof players.configureSwiss>;
}

export function createSwissService(access: Access): SwissService {
  function edit<Args extends unknown[]>(
    command: SwissCommand<Args>,
  ): (stage: number, ...args: Args) => CommandReply {
    return access.edit((progress, id: number, ...args: Args) => {
      const stage = findStage(progress.tournament, id);
      return stage?.kind === 'swiss' ? command(progress, stage, ...args) : GONE;
    });
  }

  return {
    status: access.kindView('swiss', swissStatus),
    round: access.kindView('swiss', swissRound),
    attendance: access.kindView('swiss', attendance),
    why: access.kindView('swiss', why),
    tables: access.kindView('swiss', swissTables),
    request: access.kindView('swiss', rounds.nextRequest),
    breaches: access.kindView('swiss', rounds.reseatBreaches),
    async trf(id, title) {
      const { exportTrf } =
        await import('../../../domain/tournaments/stages/swiss/trf/trf-tournament');
      const event = access.kindView('swiss', swissEvent)(id);
      return event && exportTrf(event, title);
    },

    accept: edit(rounds.acceptPairing),
    pairByHand: edit(rounds.pairByHand),
    unpair: edit(rounds.unpair),
    reseat: edit(rounds.reseat),
    setPresence: edit(players.setPresence),
    addPlayer: edit(players.addPlayer),
    move: edit(players.moveInStartOrder),
    configure: edit(players.configureSwiss),
  };
}
