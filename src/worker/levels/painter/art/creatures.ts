// The Goomba is a soft jelly and the Koopa a hedgehog, so their looks say which can be stomped.
// Both face right.

export const JELLY_RESTING = `
  ................
  ................
  ................
  ................
  .....KKKKKK.....
  ...KKPPPPPPKK...
  ..KPLLPPPPPPPK..
  .KPLLPKKPPPKKPK.
  .KPLPPWWKPKWWPK.
  .KPPPPWKPPPWKPK.
  KPPPPPWKPPPWKPPK
  KPPPPPPPPPPPPPPK
  KpPPPPPPKKKPPPpK
  KppPPPPPPPPPPppK
  .KppppppppppppK.
  ..KKKKKKKKKKKK..`;

export const JELLY_STRETCHED = `
  ................
  ................
  ......KKKK......
  ....KKPPPPKK....
  ...KPLLPPPPPK...
  ..KPLLPPPPPPPK..
  ..KPLPKKPPPKKK..
  .KPPPPWWKPKWWPK.
  .KPPPPWKPPPWKPK.
  .KPPPPWKPPPWKPK.
  .KPPPPPPPPPPPPK.
  .KPPPPPPKKKPPPK.
  .KpPPPPPKNKPPpK.
  .KppPPPPPPPPppK.
  ..KppppppppppK..
  ...KKKKKKKKKK...`;

export const JELLY_FLAT = `
  ....KKKKKKKK....
  ..KKPLLPPPPPKK..
  .KPPPKKPPPKKPPK.
  KppPPPPPPPPPPppK
  .KKKKKKKKKKKKKK.`;

const HEDGEHOG = `
  ..K...K...K.....
  ..KK..KK..KK....
  ..KWK.KWK.KWK...
  KKKWcKKWcKKWcK..
  KWcdcEddcEddcK..
  .KcddddddddKKK..
  ..KdEddEddcccK..
  KKKddEdddcKccK..
  KWcdddddcccKccK.
  .KcdEddEcccKccKK
  ..KddEddccNcccKK
  KKKddddddcccccK.
  KWcEddddddEEKK..
  .KKKKKKKKKKK....`;

export const HEDGEHOG_STEP_1 = `${HEDGEHOG}
  ..KNNK...KNNK...
  ..KKKK...KKKK...`;

export const HEDGEHOG_STEP_2 = `${HEDGEHOG}
  ....KNNKNNK.....
  ....KKKKKKK.....`;
