export const helpChannels = {};

export type HelpEvents = Record<never, never>;
