// Drawings that only the painter needs. The rest are with their kinds.

export const STONY_DIRT = `
  DDDDDDDDDDDDDDDD
  DDDDDDDDDDDDDDDD
  DDDDDDDDDDDDEDDD
  DDDDDdDDDDDDDDDD
  DDDDDDDDDDDDDDDD
  DEDDDDDDDDDDDDDD
  DDDDDDDDDDDDdDDD
  DDDDDDDDDDDDDDDD
  DDDDDEEEEDDDDDDD
  DDDDEccEEEDDDDDD
  DDDDEEEEEEdDDDDD
  DDDDdEEEEddDDDDD
  DDDDDdddddDDDEED
  DDDDDDDDDDDDDddD
  DDdDDDDDDDDDDDDD
  DDDDDDDDDDDDDDDD`;

/** The castle in play. Its door is the cell that the hero has to reach. */
export const CASTLE = `
  ...............KK...............
  ..............KBbK..............
  ..............KBbK..............
  .............KBBbbK.............
  ............KBUBBbbK............
  ...........KBUBBBbbbK...........
  ...KK.....KBBBBBBbbbbK.....KK...
  ..KBbK....KKKKKKKKKKKK....KBbK..
  ..KBbK.....KEEEEEEEEK.....KBbK..
  .KBUBbK....KWccKKccEK....KBUBbK.
  .KUBBbK....KWcKYYKcEK....KUBBbK.
  KBBBbbbK...KWcKYyKcEK...KBBBbbbK
  KKKKKKKK...KWcKKKKcEK...KKKKKKKK
  KEEEEEEKKK.KWccccccEK.KKKEEEEEEK
  KWccccEKcKKKKKKKKKKKKKKcKWccccEK
  KWcKKcEKccccccccccccccccKWcKKcEK
  KWKYYKEKEEEEEEEEEEEEEEEEKWKYYKEK
  KWKYyKEKccccccKKKKccccccKWKYyKEK
  KWKKKKEKcEEcKKSUUSKKccccKWKKKKEK
  KWccccEKcccKUSKKKKSUKcEcKWccccEK
  KWccccEKccKSKKDDdDKKSKccKWccccEK
  KWEEccEKccKUKDDDdDDKUKccKWcEEcEK
  KWccccEKccKSKDDDdDDKSKccKWccccEK
  KWccccEKEcKUKDDDdDDKUKccKWccccEK
  KWcccEEKccKSKDDDdDDKSKcEKWccccEK
  KWccccEKccKUKDDYdYDKUKccKWEcccEK
  KWccccEKccKSKDDDdDDKSKccKWccccEK
  KWEcccEKccKUKDDDdDDKUKccKWcccEEK
  KGccccEKcEKSKDDDdDDKSKccKWcccGEK
  KGGcGEEKccKUKDDDdDDKUKcGKEEGGGgK
  KgGGgEEKEEKSKdddddDKSKGgKEGgGggK
  KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK`;

export const FLAG_UP = `
  KRRR...
  KRNRRRR
  KRRRRr.
  Krr....
  K......
  K......`;

export const FLAG_DOWN = `
  KRR....
  KRNRR..
  KRRRRRR
  Krr.rr.
  K......
  K......`;

export const JELLY_FLAT = `
  ....KKKKKKKK....
  ..KKUWWUUUUUKK..
  .KUUUKKUUUKKUUK.
  KSSUUUUUUUUUUSSK
  .KKKKKKKKKKKKKK.`;
