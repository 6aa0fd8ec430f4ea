import { pairRound } from '../../../domain/tournaments/stages/swiss/pairing/pair-round';
import { serve } from '../../serve';

export interface PairingWorker {
  readonly pairRound: typeof pairRound;
}

serve({ pairRound } satisfies PairingWorker);
