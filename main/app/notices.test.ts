import { expect, test } from 'vitest';
import { Notices } from './notices';

test('the next student gets the notices about the machine and about their own files, and no others', () => {
  const notices = new Notices(() => {});
  notices.add({ tone: 'warning', text: 'The policy is damaged.', until: 'dismissed' });
  notices.add({ tone: 'warning', text: 'Exported with gaps.', until: 'next student' });
  notices.add({ tone: 'warning', text: 'That is no board.', until: 'next action' });
  notices.show();
  notices.add({ tone: 'warning', text: 'The last good copy is in use.', until: 'next student' });
  notices.studentChanged();
  expect(notices.show().map(({ text }) => text)).toEqual(['The policy is damaged.', 'The last good copy is in use.']);
});
