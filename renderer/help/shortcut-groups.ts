import { COMMAND_NAMES, COMMANDS, offersCommand } from '../../shared/commands';
import type { ShellState } from '../../shared/ipc/shell';
import { KEY_BINDINGS } from '../lesson/presenter-keys';
import { shortcutOf } from '../shell/commands';

type Row = [does: string, ...keys: string[]];

/** The keys that work for this person in this course, under their headings. */
export function shortcutGroups(state: ShellState): Record<string, Row[]> {
  const { screens } = state;
  const stepped = [screens.includes('lesson') && 'the lesson', screens.includes('why') && 'the explainers'].filter(
    Boolean,
  );
  const [control] = shortcutOf('undo').split('+');

  return {
    'On a board': [
      ['Move from light to light', '←', '→', '↑', '↓'],
      ['Press the light', 'Space', 'Enter'],
      ['Go to the ends of the row', 'Home', 'End'],
    ],
    ...(stepped.length > 0 && {
      [`In ${stepped.join(' and ')}`]: [
        ['Next step', 'Page Down'],
        ['Previous step', 'Page Up'],
      ],
    }),
    ...(screens.includes('code') && {
      'In the editor': [
        ['Run the file', shortcutOf('run'), `${control}+Enter`],
        ['Check the file', `${control}+Shift+Enter`],
        ['Go to the next underlined problem', 'F8'],
        ['Find and replace', `${control}+F`],
        ['Leave the editor, where Tab indents', 'Esc, then Tab'],
      ],
    }),
    ...(offersCommand('present', state) && {
      'While presenting': KEY_BINDINGS.map(({ does, shown }): Row => [does, shown]),
    }),
    Menus: COMMAND_NAMES.filter((name) => name !== 'run' && offersCommand(name, state)).map((name) => [
      COMMANDS[name].label.replace('…', ''),
      shortcutOf(name),
    ]),
    'The window': [
      ['Go to the first, second, … screen', `${control}+1`, `${control}+2`],
      ['Zoom in, out, and back to normal', `${control}+=`, `${control}+-`, `${control}+0`],
    ],
  };
}
