import { expect, test } from 'vitest';
import { documentType } from '../../../../src/domain/aliens/document-type';
import { names, open, profile, read, refusal, write } from './support';

const alienLines = (text: string) => write(read(text).state).split('\n----------')[0];

/** What the frame does to a file before a tool sees it. */
const decoded = (text: string) => text.replace('\uFEFF', '').replaceAll('\r\n', '\n');

test.each([
  ['commas', 'name,intelligence,strength,speed,endurance,won\nBo,1,2,3,4,5'],
  ['Spanish', 'NOMBRE;Inteligencia;Fuerza;Velocidad;Resistencia;Victorias\nBo;1;2;3;4;5'],
  ['tabs and any order', 'Won\tSpeed\tName\tEndurance\tStrength\tInt\n5\t3\tBo\t4\t2\t1'],
  ['a title and quotes', 'Mine\n\nName,Int,Str,Spd,End,Won,\n"Bo","1","2","3","4","5",\n,,,\n'],
  ['a wrong total', 'Name,Int,Str,Spd,End,Total,Used,Won\nBo,1,2,3,4,77,,5'],
])('a table with %s is read', (_, text) => {
  expect(documentType.recognise(text)).toBe('certain');
  expect(alienLines(text)).toBe('Bo;1;2;3;4;0;0;5');
});

test.each([
  ['Name,Int,Str,End\nBo,1,2,3', { code: 'column-missing', column: 'speed', line: 1 }],
  ['Name,Int,Str,Spd,End\n\nBo,1,2,x,4', { code: 'bad-figure', figure: 'speed', line: 3 }],
  ['Name,Int,Str,Spd,End\nB;o,1,2,3,4', { code: 'name-has-separator', line: 2 }],
  ['Name,Int,Str,Spd,End\n"B\no",1,2,3,4', { code: 'name-has-separator', line: 2 }],
  ['Name,Int,Str,Spd,End\nBo,1,2,3,4\nBo,1,2,3,4', { code: 'name-repeated', line: 3 }],
  ['Name,Int,Str,Spd,End\n"Bo,1,2,3,4', { code: 'bad-quotes', line: 2 }],
])('%j is refused with its line and cause', (text, problem) => {
  expect(refusal(text)).toMatchObject(problem);
});

test('too many rows are refused before any is looked into', () => {
  const text = `Name,Int,Str,Spd,End\n${'x\n'.repeat(200_001)}`;
  expect(refusal(text)).toEqual({ code: 'too-many-aliens', line: 200_002 });
});

test.each(['en', 'es'] as const)('awkward names survive both formats (%s)', (language) => {
  const awkward = [
    '__proto__',
    '=1+1',
    "'=1",
    '<img src=x>',
    'Ñandú',
    '👾',
    '"A", b',
    '----------',
  ];
  const { service, roster } = open();
  for (const name of awkward) service.register(profile(name));
  service.choose('=1+1');
  const csv = service.csv(language);
  expect(csv).toContain("\r\n'=1+1,10,10,10,10,40,1,1,0\r\n");
  expect(alienLines(decoded(csv))).toBe(alienLines(write(roster)));
  expect(names(read(write(roster)).state).slice(20)).toEqual(awkward);
});
