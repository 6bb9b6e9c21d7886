import { type BrowserWindow, nativeTheme } from 'electron';
import type { Course } from '../../shared/course/course';
import type { Events } from '../../shared/ipc/contract';
import type { Notice, ShellState } from '../../shared/ipc/shell';
import { allowsScreen, type Policy } from '../../shared/policy';
import type { Destination } from '../../shared/screens';
import type { Theme } from '../../shared/themes';
import type { SectionFormats } from '../profiles/profile';
import { Profiles } from '../profiles/profiles';
import { SETTINGS, type Settings } from './settings';
import { Storage } from '../storage/storage';
import type { StoredFile } from '../storage/stored-file';
import { openMainWindow } from './main-window';
import { ViewPublisher } from './views';
import { broadcast } from './windows';

const MOST_NOTICES = 4;
const sectionFormats: SectionFormats = async () => (await import('./sections')).SECTIONS;

/** The running app, as every feature sees it. */
export class AppContext {
  readonly views: ViewPublisher = new ViewPublisher();
  readonly storage: Storage;
  readonly settings: StoredFile<Settings>;
  readonly profiles: Profiles;
  readonly window: BrowserWindow;
  /** Where the window goes when its page starts, or starts again after a crash. */
  destination: Destination;
  readonly #publish = this.views.provide('shell:state', () => this.#state);
  #notices: Notice[] = [];
  #lastNoticeId = 0;
  #profileSwitches = 0;

  constructor(
    dataFolder: string,
    readonly policy: Policy,
    readonly course: Course,
    /** Hands a file to whichever feature it belongs to. */
    readonly openFile: (path: string) => Promise<void>,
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
    this.profiles = new Profiles(this.storage, sectionFormats, profileId, () => this.#rememberProfile());
    this.profiles.onSwitch(() => this.#profileSwitches++);
    if (profileId !== this.profiles.current.id) this.#rememberProfile();
  }

  get #state(): ShellState {
    const { id, name } = this.profiles.current;
    const { hints, teacherTools, socket } = this.policy;
    return {
      profile: { id, name },
      profileSwitches: this.#profileSwitches,
      theme: this.settings.value.theme,
      policy: { hints, teacherTools, socket },
      saveProblem: this.storage.problem,
      notices: this.#notices,
    };
  }

  /** Tells every window. */
  send<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    broadcast(name, { kind: 'reply', reply: payload });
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

  #rememberProfile(): void {
    this.changeSettings({ profileId: this.profiles.current.id });
  }
}

/** Menus and dialogs are the system's, and follow this. */
function applyTheme(theme: Theme): void {
  nativeTheme.themeSource = theme === 'projector' ? 'dark' : theme;
}
