import type { Conventions } from '../module';

/** What goes under a key. `height` is 1 for a leaf, and `lean` how much taller the left side is. */
export function avlLabel(height: number, lean: number, rules: Conventions): string | undefined {
  const signed = rules.balance === 'left-right' ? lean : -lean;
  const balance = signed === 0 ? '0' : `${signed > 0 ? '+' : '−'}${Math.abs(signed)}`;
  const tall = `h${height - 1 + Number(rules['leaf-height'])}`;
  return { balance, height: tall, both: `${tall} ${balance}` }[String(rules.labels)];
}
