import { readFileSync } from 'node:fs';
import { describe } from 'vitest';
import { documentType as type } from '../../../../src/domain/workbench/assignment/document-type';
import { createService } from '../../../../src/worker/workbench/assignment-service';
import { testCombining } from './properties';

const ANSWERED = readFileSync('tests/fixtures/workbench/assignment-1.txt', 'utf8');
/** Only this one's topics can still change. */
const UNANSWERED = ANSWERED.replace(/^hand-in.*\n/gm, '');

describe('at random', () =>
  testCombining({
    type,
    starts: [UNANSWERED, ANSWERED],
    targets: 3,
    edit(document, target, variant) {
      const service = createService(document);
      const handIn = {
        key: 'k',
        name: `Pupil ${variant}`,
        fileName: 'f',
        isWhole: true,
        payload: [],
      };
      if (target === 0) service.setTopic('avl', 'double-rotation', { count: 3 + (variant % 9) });
      else if (target === 1) service.setConvention('hash', 'size', String(20 + variant));
      else service.collect([handIn]);
    },
    contentOf: (text) => text.split('\n').sort(),
  }));
