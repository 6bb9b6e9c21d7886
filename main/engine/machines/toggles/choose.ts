/** The number of ways to choose `size` of `count` things. Exact below 2^53 / count; an estimate of work above that. */
export function choose(count: number, size: number): number {
  let ways = 1;
  for (let taken = 1; taken <= size; taken++) ways = (ways * (count - size + taken)) / taken;
  return size > count ? 0 : ways;
}
