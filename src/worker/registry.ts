import type { PartsType } from '../domain/combining/parts';
import type { Kind } from '../domain/constants';
import type { DocumentType, StoredType } from '../domain/document-type';
import type { Report } from '../domain/result';
import type { TableReader } from '../domain/tables/table-reader';
import type { ToolTabs, TabContext } from './inside/tab';
import type { OpenDocument } from './session/open-document';

/** The store never looks inside a tool's state, changes, chunks or seeds. */
export type AnyStoredType = StoredType<unknown, unknown, unknown, Report>;
export type AnyDocumentType = DocumentType<unknown, unknown, unknown, unknown, Report, Report>;

export type AnyPartsType = PartsType<unknown, unknown>;

interface KindTypes {
  /** Without it, a kind's documents cannot be combined, and its earlier versions only open as copies. */
  parts?(): Promise<{ partsType: AnyPartsType }>;
  documentType(): Promise<{ documentType: AnyDocumentType }>;
  /** For a tool whose readers are large: opening a stored document then does not load them. */
  storedType?(): Promise<{ storedType: AnyStoredType }>;
}

interface KindServices {
  service(): Promise<{ createService(document: OpenDocument<unknown, unknown>): object }>;
  /** Not for a tool that is itself a view of the structures. */
  insideTabs?(): Promise<{
    createTabs(
      document: OpenDocument<unknown, unknown>,
      service: unknown,
      context: TabContext,
    ): ToolTabs;
  }>;
}

/** This file is the one place that knows the tools. Each part is loaded when it is first needed. */
const TYPES = {
  tournaments: {
    documentType: () => import('../domain/tournaments/document-type'),
    storedType: () => import('../domain/tournaments/stored-type'),
    parts: () => import('../domain/tournaments/parts/parts-type'),
  },
  aliens: {
    documentType: () => import('../domain/aliens/document-type'),
    parts: () => import('../domain/aliens/parts'),
  },
  levels: {
    documentType: () => import('../domain/levels/document-type'),
    storedType: () => import('../domain/levels/stored-type'),
    parts: () => import('./levels/parts'),
  },
  games: {
    documentType: () => import('../domain/levels/campaign/document-type'),
    parts: () => import('./levels/campaign/parts'),
  },
  workbench: {
    documentType: () => import('../domain/workbench/document-type'),
    parts: () => import('../domain/workbench/parts'),
  },
  assignments: {
    documentType: () => import('../domain/workbench/assignment/document-type'),
    parts: () => import('../domain/workbench/assignment/parts'),
  },
} satisfies Record<Kind, KindTypes>;

/** Apart from `TYPES`, or each worker that reads documents would be built with its own copy of these. */
const SERVICES = {
  tournaments: {
    service: () => import('./tournaments/service'),
    insideTabs: () => import('./tournaments/inside-tabs'),
  },
  aliens: {
    service: () => import('./aliens/service'),
    insideTabs: () => import('./aliens/inside-tabs'),
  },
  levels: {
    service: () => import('./levels/service'),
    insideTabs: () => import('./levels/inside-tabs'),
  },
  games: {
    service: () => import('./levels/campaign/service'),
    insideTabs: () => import('./levels/campaign/inside-tabs'),
  },
  workbench: {
    service: () => import('./workbench/service'),
  },
  assignments: {
    service: () => import('./workbench/assignment-service'),
  },
} satisfies Record<Kind, KindServices>;

/** The kinds of table that open. Of two that fit a sheet equally well, the earlier is offered. */
export const TABLES = {
  roster: {
    kind: 'aliens',
    reader: async () => (await import('../domain/aliens/files/csv')).rosterTable,
  },
  entrants: {
    kind: 'tournaments',
    reader: async () => (await import('../domain/tournaments/import/entrants-table')).entrantsTable,
  },
  results: {
    kind: 'tournaments',
    reader: async () => (await import('../domain/tournaments/import/results-table')).resultsTable,
  },
} satisfies Record<string, { kind: Kind; reader(): Promise<TableReader> }>;

/** Maps from the Tiled editor, and the tool that they open in. */
export const MAPS = {
  kind: 'levels',
  recogniser: async () => (await import('../domain/levels/tiled/recognise')).recogniseTiled,
  reader: async () => (await import('./levels/tiled/open')).openTiledMap,
} as const;

export type TableName = keyof typeof TABLES;

type Loaded<Load extends () => unknown> = Awaited<ReturnType<Load>>;

export type ServiceOf<K extends Kind> = ReturnType<
  Loaded<(typeof SERVICES)[K]['service']>['createService']
>;
export type SeedOf<K extends Kind> = Parameters<
  Loaded<(typeof TYPES)[K]['documentType']>['documentType']['create']
>[0];

const typesOf = (kind: Kind): KindTypes => TYPES[kind];

export const servicesOf = (kind: Kind): KindServices => SERVICES[kind];

export async function documentTypeOf(kind: Kind): Promise<AnyDocumentType> {
  return (await typesOf(kind).documentType()).documentType;
}

export async function storedTypeOf(kind: Kind): Promise<AnyStoredType> {
  return (await typesOf(kind).storedType?.())?.storedType ?? documentTypeOf(kind);
}

export async function partsTypeOf(kind: Kind): Promise<AnyPartsType | undefined> {
  return (await typesOf(kind).parts?.())?.partsType;
}
