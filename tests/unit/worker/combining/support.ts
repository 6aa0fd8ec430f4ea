import { normalise } from '../../../../src/domain/text/lines';
import { partWordsOf } from '../../../../src/i18n/registry';
import { combiningService } from '../../../../src/worker/combining/service';
import { createPort } from '../../../../src/worker/session/document-port';
import { add, openTab, valueOf } from '../support';

/** A document of this device, open in a tab, with what its user can do by files. */
export async function mine(text, name = 'Mine.txt') {
  const tab = await openTab(await add(text, name));
  const port = createPort(tab, {});
  const kind = tab.autosave.entry.kind;

  async function send() {
    const sent = await port.export().text();
    await tab.autosave.settled();
    return sent;
  }

  /** Opens the files and compares them. Each item is in words, with its sides apart by " | ". */
  async function compare(...files) {
    await tab.autosave.settled();
    const ids = [];
    for (const file of files) ids.push(await add(file, 'Theirs.txt'));
    const outline = valueOf(await combiningService.compare(tab.id, ids));
    const { say } = await partWordsOf(kind);
    const items = combiningService
      .items(0, outline.size)
      .map(({ isConflict, mine: own, offers }) =>
        [...(isConflict ? [own] : []), ...offers.map(({ phrase }) => phrase)].map(say).join(' | '),
      );
    return { ...outline, ids, items };
  }

  /** Applies the last comparison, and gives the number of items that did not fit. */
  async function apply(answers = {}) {
    const plan = valueOf(await combiningService.planCombining({ choices: {}, ...answers }));
    valueOf(await port.combine(plan));
    await tab.autosave.settled();
    return plan.unapplied;
  }

  async function combine(file, answers?) {
    const compared = await compare(...[file].flat());
    return { ...compared, unapplied: await apply(answers) };
  }

  async function step(direction) {
    tab[direction]();
    await tab.autosave.settled();
  }

  const versions = async () => valueOf(await combiningService.listVersions(tab.id));

  async function goBack(version) {
    await tab.autosave.settled();
    valueOf(await port.goBack(valueOf(await combiningService.planGoingBack(version))));
    await tab.autosave.settled();
  }

  const undo = () => step('undo');
  const redo = () => step('redo');
  return { tab, port, send, compare, apply, combine, undo, redo, versions, goBack };
}

/** The same file on another device: read, edited and written again. */
export function elsewhere(type, text, edit) {
  const { state } = valueOf(type.read(normalise(text)));
  edit({
    state,
    title: 'Theirs',
    commit: (change) => type.apply(state, change),
    subscribe() {},
    refresh() {},
  });
  return type.write(state, 'Theirs');
}
