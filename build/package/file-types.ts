import { CLASS_EXTENSION } from '../../main/classroom/folder/layout';
import { COURSE_EXTENSION } from '../../main/course/file/format';
import { PROFILE_EXTENSION } from '../../main/profiles/profile-file';

export interface FileType {
  extension: string;
  /** As a file manager shows it. */
  name: string;
}

/** The files that a double-click opens in Lights On. The packages of all three systems are made from this list. */
export const FILE_TYPES: readonly FileType[] = [
  { extension: PROFILE_EXTENSION, name: 'Lights On profile' },
  { extension: COURSE_EXTENSION, name: 'Lights On course' },
  { extension: CLASS_EXTENSION, name: 'Lights On class' },
];

export const mimeTypeOf = ({ extension }: FileType): string => `application/x-${extension}`;
