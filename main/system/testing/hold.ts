import { closeSync, constants, openSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { isHere, leftOutIf } from '../../../build/testing/left-out';

export const HOLDS_FILES = leftOutIf(!isHere('windows'), 'Only Windows lets a program hold a file.');

/** libuv's UV_FS_O_EXLOCK on Windows, for which Node has no name. */
const SHARE_NOTHING = 0x10000000;

/** Holds a file open as Excel does, until what is returned is called or the test ends. */
export function hold(path: string) {
  let fd: number | undefined = openSync(path, constants.O_RDONLY | SHARE_NOTHING);
  function letGo() {
    if (fd !== undefined) closeSync(fd);
    fd = undefined;
  }
  onTestFinished(letGo);
  return letGo;
}
