export const splitLines = (text: string): string[] => text.split(/\r\n|\r|\n/);
