/** An object of methods in another thread. Unlike Comlink's `Remote`, it follows nested objects. */
export type Remote<Api> = {
  readonly [Key in keyof Api]: Api[Key] extends (...args: infer Args) => infer Value
    ? (...args: Args) => Promise<Awaited<Value>>
    : Remote<Api[Key]>;
};
