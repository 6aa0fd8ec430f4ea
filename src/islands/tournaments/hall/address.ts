import { urlOf } from '../../library/navigation';

/** The display is the tool's own page, with `&display` after the document's id. */

export function openDisplay(id: string): void {
  // With no opener it gets a process of its own, and cannot slow the organiser's window.
  open(`${urlOf('tournaments', id)}&display`, '_blank', 'popup,noopener,width=1280,height=720');
}

/** The id of the document, if this page is a display. */
export function displayedId(): string | undefined {
  const query = new URLSearchParams(location.search);
  return (query.has('display') ? query.get('id') : undefined) ?? undefined;
}
