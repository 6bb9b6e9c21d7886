import * as v from 'valibot';
import { SeekSchema } from '../history';
import { WHY_TABS, WhyChoicesSchema, type WhyView } from '../why/view';
import { channel } from './channel';

const nothing = v.undefined();

export const whyChannels = {
  /** Comes to the screen: to the tab that another screen leads to, or else to where the student left it. */
  'why:arrive': channel(v.optional(v.picklist(WHY_TABS))).replies(),
  'why:tab': channel(v.picklist(WHY_TABS)).replies(),
  /** Choosing the same board again scrambles it afresh. */
  'why:choose': channel(v.partial(WhyChoicesSchema)).replies(),
  'why:seek': channel(SeekSchema).replies(),
  'why:start': channel(nothing).replies(),
  'why:stop': channel(nothing).replies(),
  'why:answer': channel(v.pipe(v.number(), v.integer())).replies(),
};

export interface WhyViews {
  'why:screen': WhyView;
}
