/** The first index below `size` that does not come before the target, or `size`. */
export function firstNotBefore(size: number, isBefore: (index: number) => boolean): number {
  let low = 0;
  for (let high = size; low < high;) {
    const middle = (low + high) >>> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
