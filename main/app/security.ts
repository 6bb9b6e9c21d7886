import { app } from 'electron';

/** Holds for every session and page that is ever made, the Python sandbox's too. Call it before the app is ready. */
export function lockDown(): void {
  // With no name resolving and no proxy, even Chromium's own services have nowhere to go.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');

  app.on('session-created', (session) => {
    session.setPermissionRequestHandler((_contents, _permission, decide) => decide(false));
    session.setPermissionCheckHandler(() => false);
    // Dictionaries are fetched for the chosen languages even when checking is off.
    session.setSpellCheckerLanguages([]);
    session.setSpellCheckerEnabled(false);
    session.on('will-download', (event) => event.preventDefault());
  });

  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}
