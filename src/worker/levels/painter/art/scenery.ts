// Decoration and effects. Plants have no outline, so they never look like something to touch.

export const TUFT = `
  ...H........
  .G.G..H.....
  .GGG.GG...G.
  ..gG.Gg..Gg.`;

export const DAISY = `
  ..W.....
  .WYW....
  ..W.....
  ..g.G...
  .GgG...G
  ..g...Gg`;

export const POPPIES = `
  .......N..
  .N....NYN.
  NYN....N..
  .N.....gG.
  .gG...Gg..`;

export const SPARKLE_BIG = `
  ..Y..
  ..W..
  YWWWY
  ..W..
  ..Y..`;

export const SPARKLE_SMALL = `
  .Y.
  YWY
  .Y.`;

export const PUFF_BIG = `
  .WWW.
  WWWWW
  WWWWU
  .WUU.`;

export const PUFF_SMALL = `
  WW
  WU`;

export const HEART = `
  .KK...KK.
  KRRK.KRRK
  KRWRKRRRK
  KRRRRRRrK
  .KRRRRrK.
  ..KRRrK..
  ...KrK...
  ....K....`;
