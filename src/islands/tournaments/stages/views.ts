import { lazy, type Component } from 'solid-js';
import type { StageKind } from '../../../domain/tournaments/stages/stage';
import { RoundRobinView } from './RoundRobinView';

const BracketView = lazy(() => import('../bracket/BracketView'));

/** The screen of each kind of stage. It finds its stage with `useStageInView` or `useStage`. */
export const STAGE_VIEWS: Record<StageKind, Component> = {
  'round-robin': RoundRobinView,
  knockout: BracketView,
  'double-elimination': BracketView,
  swiss: lazy(() => import('../swiss/SwissView')),
};
