export const machinesChannels = {};

export type MachinesEvents = Record<never, never>;
