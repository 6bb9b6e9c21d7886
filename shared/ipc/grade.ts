export const gradeChannels = {};

export type GradeEvents = Record<never, never>;
