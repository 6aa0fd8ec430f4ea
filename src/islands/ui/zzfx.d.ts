/** The part of ZzFX that we use. The package ships no types. */
declare module 'zzfx' {
  export const ZZFX: { readonly audioContext: AudioContext };
  export function zzfx(...parameters: number[]): AudioBufferSourceNode;
}
