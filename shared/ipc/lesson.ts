export const lessonChannels = {};

export type LessonEvents = Record<never, never>;
