import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { type CommandName, COMMANDS, offersCommand, shortcutText } from '../../shared/commands';
import { SCREEN_TITLES } from '../../shared/screens';
import { type Theme, THEMES } from '../../shared/themes';
import type { AppContext } from './context';

const ZOOMS = [0.5, 0.67, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3];
const THEME_LABELS: Record<Theme, string> = {
  system: 'Follow the System',
  light: 'Light',
  dark: 'Dark',
  projector: 'High Contrast',
};
const LINE: Item = { type: 'separator' };
const MAC_APP_ITEMS: Item[] = [
  { role: 'about' },
  LINE,
  { role: 'hide' },
  { role: 'hideOthers' },
  { role: 'unhide' },
  LINE,
];

const CLIPBOARD: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];

export function installMenu(context: AppContext): void {
  let shown = String(context.screens);
  setMenu(context);
  context.onScreensChange(() => {
    if (shown === String(context.screens)) return;
    shown = String(context.screens);
    setMenu(context);
  });
  context.window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable || selectionText) Menu.buildFromTemplate(isEditable ? CLIPBOARD : [{ role: 'copy' }]).popup();
  });
}

function setMenu(context: AppContext): void {
  const command = (name: CommandName): Item => ({
    id: name,
    label: COMMANDS[name].label,
    accelerator: shortcutText(COMMANDS[name].shortcuts[0], 'CmdOrCtrl'),
    visible: offersCommand(name, context),
    click: () => context.send('shell:command', name),
  });
  const mac = process.platform === 'darwin';
  // Electron's own Quit would not stop to ask about unsaved work.
  const quit: Item = {
    id: 'quit',
    label: process.platform === 'win32' ? 'Exit' : mac ? 'Quit Lights On' : 'Quit',
    accelerator: process.platform === 'win32' ? undefined : 'CmdOrCtrl+Q',
    click: () => context.window.close(),
  };

  const file: Item[] = [command('open'), command('save'), LINE, command('profiles'), command('worksheets')];
  const game = [command('new'), command('restart'), command('hint'), LINE, command('edit'), command('boardText')];
  const teacher: Item = {
    id: 'teacher',
    type: 'checkbox',
    label: 'Teacher’s Screens',
    checked: context.isTeacher,
    visible: context.policy.teacherTools,
    click: () => context.teacherScreens.show(!context.isTeacher),
  };
  const view: Item[] = [...screenItems(context), LINE, teacher, command('present'), { role: 'togglefullscreen' }];
  const menus: Item[] = [
    { label: '&File', submenu: [...file, LINE, mac ? { role: 'close' } : quit] },
    { label: '&Edit', submenu: [command('undo'), command('redo'), LINE, ...CLIPBOARD] },
    { label: '&Game', submenu: game },
    { label: '&View', submenu: [...view, LINE, ...zoomItems(context), LINE, themeMenu(context)] },
    { label: '&Help', role: 'help', submenu: [command('help')] },
  ];
  if (mac) menus.splice(-1, 0, { role: 'windowMenu' });
  Menu.setApplicationMenu(
    Menu.buildFromTemplate(mac ? [{ role: 'appMenu', submenu: [...MAC_APP_ITEMS, quit] }, ...menus] : menus),
  );
}

function screenItems(context: AppContext): Item[] {
  return context.screens
    .filter((screen) => screen !== 'help')
    .map((screen, index) => ({
      label: SCREEN_TITLES[screen],
      accelerator: `CmdOrCtrl+${index + 1}`,
      click: () => context.go({ screen }),
    }));
}

function zoomItems(context: AppContext): Item[] {
  const zoomTo = (zoom: number | undefined): void => {
    if (zoom === undefined) return;
    context.window.webContents.setZoomFactor(zoom);
    context.changeSettings({ zoom });
  };
  const zoomIn = (): void => zoomTo(ZOOMS.find((zoom) => zoom > context.settings.value.zoom));
  const zoomOut = (): void => zoomTo(ZOOMS.findLast((zoom) => zoom < context.settings.value.zoom));
  return [
    { id: 'zoomIn', label: 'Zoom In', accelerator: 'CmdOrCtrl+=', click: zoomIn },
    { label: 'Zoom In', accelerator: 'CmdOrCtrl+Plus', click: zoomIn, visible: false },
    { id: 'zoomOut', label: 'Zoom Out', accelerator: 'CmdOrCtrl+-', click: zoomOut },
    { label: 'Actual Size', accelerator: 'CmdOrCtrl+0', click: () => zoomTo(1) },
  ];
}

function themeMenu(context: AppContext): Item {
  const submenu = THEMES.map((theme): Item => ({
    id: `theme-${theme}`,
    type: 'radio',
    label: THEME_LABELS[theme],
    checked: theme === context.settings.value.theme,
    click: () => context.changeSettings({ theme }),
  }));
  return { label: 'Theme', submenu };
}
