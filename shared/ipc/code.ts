export const codeChannels = {};

export type CodeEvents = Record<never, never>;
