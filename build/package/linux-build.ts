/** What the .deb and the archive are both made from. */
export interface LinuxBuild {
  /** The output of electron-builder's `dir` target. */
  app: string;
  output: string;
  version: string;
  /** Tests have no use for a small file, and no time to make one. */
  compressed: boolean;
}
