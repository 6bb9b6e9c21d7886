import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, isSaved, test } from './fixtures';

test.afterEach(() => rmSync('/etc/lights-on', { recursive: true }));

test('a policy moves the data, and switches off hints, teacher tools and the socket', async ({ user }) => {
  mkdirSync('/etc/lights-on');
  chmodSync('/etc/lights-on', 0o755);
  const policy = { version: 1, dataDir: '~/Cours/Lights On', hints: false, teacherTools: false, socket: false };
  writeFileSync('/etc/lights-on/policy.json', JSON.stringify(policy));
  chmodSync('/etc/lights-on/policy.json', 0o644);

  const app = await user.open([], { env: { LIGHTS_ON_POLICY: user.save('mine.json', '{}') } });
  await app.press(0);
  await isSaved(join(user.home, 'Cours/Lights On'));
  await expect(app.page.getByRole('button', { name: /^(Hint|Grade)/ })).toHaveCount(0);
  for (const command of [
    ['serve', '--port', '0'],
    ['grade', '.', '--out', 'grades'],
  ]) {
    expect(await user.run(command)).toMatchObject({ status: 1, stderr: expect.stringContaining('switched off') });
  }
});
