import { CHOICE, choose, isSame, type Kinds, type Moment, type Records } from '@/lib/progress/storage';
import { DEFAULT_SETTINGS, isValueOf, settingKey, settingsFrom, type Field, type Settings } from './settings';

export * from './settings';

export const SETTING_KINDS: Kinds = [[/^(local\/)?v2\/setting\/[\w/-]{1,60}$/, CHOICE]];

export const settingsIn = (records: Records): Settings =>
  settingsFrom((field) => records.get(settingKey(field))?.value);

export function changeSetting(records: Records, field: Field, value: unknown, moment: Moment): void {
  const previous = records.get(settingKey(field))?.value ?? DEFAULT_SETTINGS[field];
  if (isValueOf(field, value) && !isSame(value, previous)) choose(records, settingKey(field), value, moment);
}
