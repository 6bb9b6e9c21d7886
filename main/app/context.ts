import { type BrowserWindow, nativeTheme } from 'electron';
import type { Events } from '../../shared/ipc/contract';
import type { Notice, ShellState } from '../../shared/ipc/shell';
import { allowsScreen, type Policy } from '../../shared/policy';
import type { Destination } from '../../shared/screens';
import type { Theme } from '../../shared/themes';
import { Profiles } from '../progress/profiles';
import { SETTINGS, type Settings } from '../progress/settings';
import { Storage } from '../progress/storage';
import type { StoredFile } from '../progress/stored-file';
import { Features } from './features';
import { featureForFile } from './file-kind';
import { openMainWindow } from './main-window';
import { broadcast } from './windows';

const MOST_NOTICES = 4;

/** The running app, as every feature sees it. */
export class AppContext {
  readonly features: Features = new Features(this);
  readonly storage: Storage;
  readonly settings: StoredFile<Settings>;
  readonly profiles: Profiles;
  readonly window: BrowserWindow;
  /** Where the window goes when its page starts, or starts again after a crash. */
  destination: Destination;
  #notices: Notice[] = [];
  #lastNoticeId = 0;
  #sitting = 0;

  constructor(
    dataFolder: string,
    readonly policy: Policy,
  ) {
    this.storage = new Storage(dataFolder, {
      notice: (text) => this.notify(text, 'warning'),
      problemChanged: () => this.#publish(),
    });
    this.settings = this.storage.open('settings.json', SETTINGS);
    applyTheme(this.settings.value.theme);
    this.window = openMainWindow(this.settings);
    const { screen, profileId } = this.settings.value;
    this.destination = { screen: allowsScreen(policy, screen) ? screen : 'play' };
    this.profiles = new Profiles(this.storage, profileId, () => this.#rememberProfile());
    this.profiles.onSwitch(() => this.#sitting++);
    if (profileId !== this.profiles.current.id) this.#rememberProfile();
  }

  get state(): ShellState {
    const { id, name } = this.profiles.current;
    const { hints, teacherTools, socket } = this.policy;
    return {
      profile: { id, name },
      sitting: this.#sitting,
      theme: this.settings.value.theme,
      policy: { hints, teacherTools, socket },
      saveProblem: this.storage.problem,
      notices: this.#notices,
    };
  }

  /** Tells every window. */
  send<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    broadcast(name, payload);
  }

  go(destination: Destination): void {
    this.destination = destination;
    this.send('shell:go', destination);
  }

  notify(text: string, tone: Notice['tone'] = 'info'): void {
    const others = this.#notices.filter((notice) => notice.text !== text);
    this.#notices = [...others, { id: ++this.#lastNoticeId, tone, text }].slice(-MOST_NOTICES);
    this.#publish();
  }

  dismiss(id: number): void {
    this.#notices = this.#notices.filter((notice) => notice.id !== id);
    this.#publish();
  }

  changeSettings(change: Partial<Settings>): void {
    this.settings.update((now) => ({ ...now, ...change }));
    if (change.theme) applyTheme(change.theme);
    this.#publish();
  }

  /** Hands a file to whichever feature it belongs to. */
  async openFile(path: string): Promise<void> {
    const feature = await this.features.get(await featureForFile(path));
    await feature.openFile?.(path);
  }

  #rememberProfile(): void {
    this.changeSettings({ profileId: this.profiles.current.id });
  }

  /** Deferred, because files raise notices while this object is still being made. */
  #publish(): void {
    queueMicrotask(() => this.send('shell:state', this.state));
  }
}

/** Menus and dialogs are the system's, and follow this. */
function applyTheme(theme: Theme): void {
  nativeTheme.themeSource = theme === 'projector' ? 'dark' : theme;
}
