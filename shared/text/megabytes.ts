/** "50 MB", for naming a limit. */
export const megabytes = (bytes: number): string => `${bytes / 2 ** 20} MB`;
