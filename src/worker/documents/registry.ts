import type { Kind } from '../../domain/constants';
import type { DocumentType } from '../../domain/document-type';
import type { Report } from '../../domain/result';
import type { Exhibition, Visit } from '../inside/exhibit';
import type { OpenDocument } from './open-document';

/** The store never looks inside a tool's state, changes, chunks or seeds. */
export type AnyDocumentType = DocumentType<unknown, unknown, unknown, unknown, Report, Report>;

interface Tool {
  documentType(): Promise<{ documentType: AnyDocumentType }>;
  service(): Promise<{ createService(document: OpenDocument<unknown, unknown>): object }>;
  exhibits(): Promise<{
    createExhibits(
      document: OpenDocument<unknown, unknown>,
      service: unknown,
      visit: Visit,
    ): Exhibition;
  }>;
}

/** The one place that knows the three tools. Each part is loaded when it is first needed. */
const TOOLS = {
  tournaments: {
    documentType: () => import('../../domain/tournaments/document-type'),
    service: () => import('../tournaments/service'),
    exhibits: () => import('../tournaments/exhibits'),
  },
  aliens: {
    documentType: () => import('../../domain/aliens/document-type'),
    service: () => import('../aliens/service'),
    exhibits: () => import('../aliens/exhibits'),
  },
  levels: {
    documentType: () => import('../../domain/levels/document-type'),
    service: () => import('../levels/service'),
    exhibits: () => import('../levels/exhibits'),
  },
} satisfies Record<Kind, Tool>;

type Tools = typeof TOOLS;
type Module<K extends Kind, Part extends keyof Tool> = Awaited<ReturnType<Tools[K][Part]>>;

export type ServiceOf<K extends Kind> = ReturnType<Module<K, 'service'>['createService']>;
export type SeedOf<K extends Kind> = Parameters<
  Module<K, 'documentType'>['documentType']['create']
>[0];

export function toolOf(kind: Kind): Tool {
  return TOOLS[kind];
}

export async function documentTypeOf(kind: Kind): Promise<AnyDocumentType> {
  return (await toolOf(kind).documentType()).documentType;
}
