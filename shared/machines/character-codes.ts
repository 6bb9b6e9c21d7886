// Character codes are compared, because cutting a line into strings costs more than solving it.
export const LINE_FEED = 10;
export const RETURN = 13;
export const SPACE = 32;
export const HASH = 35;
export const OPEN_BUTTON = 40;
export const CLOSE_BUTTON = 41;
export const COMMA = 44;
export const DOT = 46;
export const ZERO = 48;
const NINE = 57;
export const OPEN_LIGHTS = 91;
export const CLOSE_LIGHTS = 93;
export const OPEN_TARGETS = 123;
export const CLOSE_TARGETS = 125;

export const isDigit = (code: number): boolean => code >= ZERO && code <= NINE;
