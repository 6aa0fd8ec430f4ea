import type { DocumentHandle } from '../engine/document-handle';

export type LevelDoc = DocumentHandle<'levels'>;
