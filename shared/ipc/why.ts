export const whyChannels = {};

export type WhyEvents = Record<never, never>;
