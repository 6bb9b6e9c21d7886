/**
 * After its name, this moves a test or a group from `npm test` to `npm run test:long`. It is for sweeps, tours and real
 * limits, where a quicker test of the same feature stays behind. Vitest reads `tags`, and Playwright `tag`.
 */
export const LONG = { tags: ['long'], tag: '@long' };
