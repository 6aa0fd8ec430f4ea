import { expect, test } from 'vitest';
import { openSheet } from '../tournaments/import/support';
import { names, open, profile, read, write } from './support';

const linesOf = (state) => write(state).split('\n----------')[0];
const alienLines = async (text) => linesOf((await openSheet(text)).state);
const refusal = async (text) => (await openSheet(text)).problem;

test.each([
  [
    'longer headings',
    'alien_name,Alien intelligence,strength_level,Speed (1-20),End,Won\nBo,1,2,3,4,5',
  ],
  ['full-width digits', 'Name,Int,Str,Spd,End,Won\nBo,１,2,3,4,５'],
  ['commas', 'name,intelligence,strength,speed,endurance,won\nBo,1,2,3,4,5'],
  ['Spanish', 'NOMBRE;Inteligencia;Fuerza;Velocidad;Resistencia;Victorias\nBo;1;2;3;4;5'],
  ['tabs and any order', 'Won\tSpeed\tName\tEndurance\tStrength\tInt\n5\t3\tBo\t4\t2\t1'],
  ['a title and quotes', 'Mine\n\nName,Int,Str,Spd,End,Won,\n"Bo","1","2","3","4","5",\n,,,\n'],
  [
    'the Spanish table’s headings',
    'Nombre,Int,Fue,Vel,Res,Usado,Elegido,Ganadas\nBo,1,2,3,4,0,0,5',
  ],
  ['a wrong total', 'Name,Int,Str,Spd,End,Total,Used,Won\nBo,1,2,3,4,77,,5'],
])('a table with %s is read', async (_, text) => {
  expect((await openSheet(text)).question).toBeUndefined();
  expect(await alienLines(text)).toBe('Bo;1;2;3;4;0;0;5');
});

test.each([
  ['Name,Int,Str,End\nBo,1,2,3', { code: 'column-missing', column: 'speed', line: 1 }],
  ['Name,Int,Str,Spd,End\n\nBo,1,2,x,4', { code: 'bad-figure', figure: 'speed', line: 3 }],
  ['Name,Int,Str,Spd,End\nB;o,1,2,3,4', { code: 'name-has-separator', line: 2 }],
  ['Name,Int,Str,Spd,End\n"B\no",1,2,3,4', { code: 'name-has-separator', line: 2 }],
  ['Name,Int,Str,Spd,End\nBo,1,2,3,4\nBo,1,2,3,4', { code: 'name-repeated', line: 3 }],
  ['Name,Int,Str,Spd,End\n"Bo,1,2,3,4', { code: 'bad-quotes', line: 2 }],
])('%j is refused with its line and cause', async (text, problem) => {
  expect(await refusal(text)).toMatchObject(problem);
});

test('a file cut inside a row is refused, wherever a cell is missing', async () => {
  const whole = 'Name,Int,Str,Spd,End,Won,Used\nBo,1,2,3,4,5,6\nCy,11,12,13,14,15,16\n';
  for (let length = whole.indexOf('Cy') + 1; length <= whole.lastIndexOf(','); length++) {
    expect(await refusal(whole.slice(0, length))).toEqual({ code: 'row-cut-short', line: 3 });
  }
});

test.each([
  ['Name,Int,Str,Spd,End\nCy,11,12,13,1', { column: 'endurance', found: '1' }],
  ['Name,Int,Str,Spd,End,Won\nCy,11,12,13,14,15', { column: 'won', found: '15' }],
  ['Name,Int,Str,Spd,End,Won\nCy,11,12,13,14,', { column: 'won', found: '' }],
  ['Int,Str,Spd,End,Name\n11,12,13,14,Cy Cl', { column: 'name', found: 'Cy Cl' }],
  ['Name,Int,Str,Spd,End\nCy,11,12,13,1\n', undefined],
  ['Name,Int,Str,Spd,End\nCy,11,12,13,"1"', undefined],
  ['Name,Int,Str,Spd,End\nCy,11,12,13,3', undefined],
  ['Name,Int,Str,Spd,End,Total\nCy,11,12,13,14,5', undefined],
])('%j says whether its last cell may be cut', async (text, doubt) => {
  const expected = doubt ? [{ code: 'cell-may-be-cut', line: 2, ...doubt }] : [];
  expect((await openSheet(text)).notices).toMatchObject(expected);
});

test('a column that is not read is named', async () => {
  expect(
    (await openSheet('Name,Planet,Int,Str,Spd,End,Total,\nBo,Mars,1,2,3,4,10,\n')).notices,
  ).toEqual([{ code: 'left-out', headings: ['Planet'], lines: [], rows: 0 }]);
});

test('too many rows are refused before any is looked into', async () => {
  const text = `Name,Int,Str,Spd,End\n${'x\n'.repeat(200_001)}`;
  expect(await refusal(text)).toEqual({ code: 'too-many-aliens', line: 200_002 });
});

test('a roster read without a tree comes back the same from its CSV', async () => {
  const { state } = read(['=1+1', 'Ñandú', '👾'].map((name) => `${name};1;2;3;4;0;0;0`).join('\n'));
  expect(
    write(
      (await openSheet(open(state).service.csv({ language: 'en', hasDecimalComma: true }))).state,
    ),
  ).toBe(write(state));
});

test.each(['en', 'es'] as const)('awkward names survive both formats (%s)', async (language) => {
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
  const csv = service.csv({ language, hasDecimalComma: false });
  expect(csv).toContain("\r\n'=1+1,10,10,10,10,40,1,1,0\r\n");
  expect(await alienLines(csv)).toBe(linesOf(roster));
  expect(names(read(write(roster)).state).slice(20)).toEqual(awkward);
});
