import { counted } from '../text/plural';

/** A folder that a graded class's hand-ins come from, as it is now. */
export type FolderLook = { path: string; isThere: false } | { path: string; isThere: true; unread: number };

/** A sentence for each folder that has had hand-ins since it was read. */
export function unreadSentences(folders: readonly FolderLook[], cure: string): string[] {
  return folders.flatMap((folder) =>
    folder.isThere && folder.unread > 0
      ? `These grades lack ${counted(folder.unread, 'later hand-in')} in ${folder.path}. ${cure}`
      : [],
  );
}
