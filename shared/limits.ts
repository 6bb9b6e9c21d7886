const MB = 1024 * 1024;

/** Input past one of these is refused at once, with a message that names the limit. */
export const LIMITS = {
  windowBoardSide: 50,
  commandBoardSide: 2000,
  boardFileBytes: 64 * MB,

  machineCounters: 64,
  machineButtons: 128,
  machineTarget: 1e12,
  machineFileBytes: 50 * MB,
  socketRequestBytes: 64 * 1024,

  pythonFileBytes: MB,
  pythonModules: 20,
  pythonMemoryBytes: 512 * MB,
  pythonOutputLines: 10_000,
  recordedSteps: 100_000,

  courseFileBytes: MB,
  courseListLength: 100,
  courseTitleLength: 80,
  courseTextLength: 10_000,
  courseStarterLength: 100_000,
  stepBoardWidth: 12,
  stepBoardHeight: 6,
  stepMinutes: 75,

  casesInCheck: 100,
  caseCallLength: 2000,
  caseValueLength: 10_000,

  classFiles: 5000,
  classUnpackedBytes: 500 * MB,
  markingFileBytes: 200 * MB,

  /** Characters of checked code that go to the teacher's table. */
  tableCodeLength: 100_000,
  studentNameLength: 80,
  /** Classmates can copy the class folder, and try passphrases at their leisure. */
  leastPassphraseLength: 12,

  profileNameLength: 40,
  profileFileBytes: 100 * MB,
} as const;
