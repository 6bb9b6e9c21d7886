import { expect, test } from 'vitest';
import { nodeVersionProblem } from './node-version.js';

test.each(['18.20.8', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])('Node %s is refused by name', (version) => {
  expect(nodeVersionProblem(version)).toContain(`This is Node ${version}`);
});

test.each(['20.19.0', '22.12.0', '23.0.0', '24.1.0'])('Node %s is admitted', (version) => {
  expect(nodeVersionProblem(version)).toBeUndefined();
});
