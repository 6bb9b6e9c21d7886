/** Matches a name as people retype it: `hw3pr1.py` finds `HW 3_pr-1`, and does not find `hw3pr12`. */
export function namePattern(name: string): string {
  const parts = name.replace(/\.py$/i, '').match(/\p{L}+|\d+/gu) ?? [];
  return `${parts.join('[\\s_-]*')}(?!\\d)`;
}
