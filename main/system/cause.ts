import { basename } from 'node:path';
import { messageOf } from '../../shared/input-error';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EIO: 'the disk does not answer',
  ESTALE: 'the network folder has been disconnected',
  EDQUOT: 'the disk quota is used up',
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/**
 * Windows has no one code for a file that another program has open. Opening it gives EBUSY, and replacing, moving or
 * deleting it gives what a lack of permission would.
 */
export function mayBeHeld(error: unknown): boolean {
  if (errorCode(error) === 'EBUSY') return true;
  if (process.platform !== 'win32' || !['EPERM', 'EACCES'].includes(errorCode(error) ?? '')) return false;
  return ['rename', 'unlink', 'rmdir'].includes((error as NodeJS.ErrnoException).syscall ?? '');
}

/** Why a file could not be read or written, in words that follow "because". */
export function causeOf(error: unknown): string {
  if (!mayBeHeld(error)) return CAUSES[errorCode(error) ?? ''] ?? messageOf(error);
  const { code, path, dest = path } = error as NodeJS.ErrnoException & { dest?: string };
  return `${dest ? basename(dest) : 'it'} is open in another program${code === 'EBUSY' ? '' : ', or is read-only'}`;
}
