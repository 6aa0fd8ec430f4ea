import { operation } from '../structures/steps';
import { excerpt } from '../text/lines';
import type { Alien } from './alien';
import { credit, type Deed, type RosterChange } from './change';
import { FREE_ATTEMPTS } from './constants';
import { resolveCriterion, type Criterion, type CriterionRequest } from './criterion';
import { rank, type Ranking } from './ranking';
import type { Roster } from './roster';
import { suggestNames } from './suggestions';

/** Why a free choice cost an attempt. */
export type Miss =
  | { readonly kind: 'unknown'; readonly typed: string; readonly suggestions: readonly string[] }
  | { readonly kind: 'repeated'; readonly name: string };

export type Ending =
  | { readonly reason: 'won'; readonly name: string }
  | { readonly reason: 'no-attempts'; readonly miss: Miss }
  | { readonly reason: 'queue-empty' | 'stopped' | 'interrupted' };

export interface Idle {
  readonly mode: 'idle';
  /** How the last selection ended, if there was one. */
  readonly ending?: Ending;
}

export interface Guided extends Ranking {
  readonly mode: 'guided';
  readonly criterion: Criterion;
  readonly current: Alien;
}

export interface Free {
  readonly mode: 'free';
  readonly attempts: number;
  /** The last valid choice. */
  readonly current?: Alien | undefined;
  readonly miss?: Miss;
}

/** Where a selection finds its roster, and records what the aliens gain. */
export interface RosterKeeper {
  readonly state: Roster;
  commit(change: RosterChange): void;
}

/** The rules of the two selections. A step that does not fit the moment does nothing. */
export class Selection {
  status: Idle | Guided | Free = { mode: 'idle' };

  constructor(private readonly keeper: RosterKeeper) {}

  startGuided(request: CriterionRequest): void {
    const roster = this.keeper.state;
    const criterion = resolveCriterion(request);
    roster.observer?.(operation('select'));
    this.advance({ criterion, ...rank(roster, criterion.attributes) });
  }

  next(): void {
    if (this.status.mode === 'guided') this.advance(this.status);
  }

  win(): void {
    if (this.status.mode !== 'guided') return;
    const { current } = this.status;
    this.end({ reason: 'won', name: current.name });
    this.credit(current, 'win');
  }

  /** One attempt of a free selection, which it starts if none is running. */
  choose(typed: string): void {
    const roster = this.keeper.state;
    const { attempts, current } =
      this.status.mode === 'free' ? this.status : { attempts: FREE_ATTEMPTS, current: undefined };
    const alien = roster.find(typed);
    if (alien && alien !== current) {
      this.become({ mode: 'free', attempts: FREE_ATTEMPTS, current: alien });
      this.credit(alien, 'choose');
      return;
    }
    const miss: Miss = alien
      ? { kind: 'repeated', name: alien.name }
      : { kind: 'unknown', typed: excerpt(typed), suggestions: suggestNames(roster.vector, typed) };
    if (attempts === 1) this.end({ reason: 'no-attempts', miss });
    else this.become({ mode: 'free', attempts: attempts - 1, current, miss });
  }

  /** Ends a running selection, or else forgets how the last one ended. */
  stop(reason: 'stopped' | 'interrupted'): void {
    if (this.status.mode === 'idle') this.become({ mode: 'idle' });
    else this.end({ reason });
  }

  private advance({ criterion, sort, queue }: Ranking & { criterion: Criterion }): void {
    const current = queue.dequeue();
    if (!current) {
      this.end({ reason: 'queue-empty' });
      return;
    }
    this.become({ mode: 'guided', criterion, sort, queue, current });
    this.credit(current, 'use');
  }

  private credit(alien: Alien, deed: Deed): void {
    this.keeper.commit(credit(this.keeper.state, alien, deed));
  }

  private end(ending: Ending): void {
    this.become({ mode: 'idle', ending });
  }

  private become(status: Idle | Guided | Free): void {
    this.status = status;
    this.keeper.state.queue = status.mode === 'guided' ? status.queue : undefined;
  }
}
