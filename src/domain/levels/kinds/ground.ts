import type { KindDefinition } from './definition';
import { overlay } from './drawing';

export const DIRT = `
  DDDDDDDDDDDDDDDD
  DDDDDDDDDDDdDDDD
  DDEEDDDDDDDDDDDD
  DDddDDDDDDDDDDDD
  DDDDDDDDDDDDDDDD
  DDDDDDDDEDDDDDDD
  DDDDDDDDDDDDDDDD
  DDDDDDDDDDDDDDDD
  DDDDDDDDDDDEEEDD
  DDDdDDDDDDDEEdDD
  DDDDDDDDDDDDddDD
  DDDDDDDDDDDDDDDD
  DDDDDDEEDDDDDDDD
  DDDDDDddDDDDDDDD
  DEDDDDDDDDDDDDdD
  DDDDDDDDDDDDDDDD`;

export const GRASS = `
  GGGGGGGGGGGGGGGG
  HHHHHHHHHHHHHHHH
  GHHGGGHGGHHHGGGH
  GGGGGGGGGGGGGGGG
  gGGGGGggGGGGGGGg
  dgGGGgddggGGGggd
  .dgggd..ddgggdd.
  ..ddd.....ddd...`;

const WALL = `
  KKKKKKKKKKKKKKKK
  KUUUUUUUUUsUUUUK
  KUSSSSSSSSsUSSsK
  KUSSSSSUSSsUSSsK
  KUSsSSSSSSsUSSsK
  KSSSSSSSSSsSSSsK
  KSSSSSSSSSsSSSsK
  KssssssssssssssK
  KUUUUsUUUUUUUUUK
  KUSSSsUSSSSSSSsK
  KUSSSsUSSSSSsSsK
  KUSSSsUSSUSSSSsK
  KSSSSsSSSSSSSSsK
  KSSSSsSSSSSSSSsK
  KssssssssssssssK
  KKKKKKKKKKKKKKKK`;

export const ground: KindDefinition = {
  code: 1,
  letter: 'X',
  group: 'basics',
  solidity: 'solid',
  bound: {},
  look: { icon: overlay(DIRT, GRASS), dot: '#bb7b4c', tint: 'brown' },
};

export const wall: KindDefinition = {
  code: 2,
  letter: '#',
  group: 'basics',
  solidity: 'solid',
  bound: {},
  look: { icon: WALL, dot: '#a0aac9', tint: 'slate' },
};
