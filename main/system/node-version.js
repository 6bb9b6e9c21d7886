// JavaScript, because the build's first script asks this before any package is installed.

/**
 * Why this Node cannot build the project or fetch Electron, if it cannot. The build tools and Electron's installer
 * `require` ES modules, which came with 22.12 and was then carried back to 20.19, but never to 21.
 *
 * @param {string} version
 * @returns {string | undefined}
 */
export function nodeVersionProblem(version = process.versions.node) {
  const [major, minor] = version.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return undefined;
  return `This is Node ${version}, which is too old. Install Node 22.12 or later from nodejs.org. 20.19 also works, but 21 does not.`;
}
