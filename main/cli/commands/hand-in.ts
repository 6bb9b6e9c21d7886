import type { Command } from 'commander';
import { DEFAULT_COURSE } from '../../course/default-course';
import type { HandInOptions } from '../hand-in-file';
import { notBlank, seconds } from '../options';

export function define(command: Command): void {
  command
    .description('Hand in a file to a class folder, and print the receipt.')
    .argument('<FILE.py>', `your ${DEFAULT_COURSE.fileName}, or - for standard input`, notBlank)
    .requiredOption('--to <FOLDER>', 'the class folder', notBlank)
    .requiredOption('--name <NAME>', 'your name, as your teacher knows it', notBlank)
    .option('--partner <NAME>', 'your partner’s name, if you worked as a pair')
    .option('--wait <S>', 'how many seconds to wait for a folder that is away', seconds, 5)
    .option('--new-class', 'your teacher has put a new class in the place of the one that you joined')
    .option('--data-dir <DIR>', 'hand in as the current profile of this data folder', notBlank)
    .action(async (file: string, options: HandInOptions) =>
      (await import('../hand-in-file')).handInFile(file, options),
    );
}
