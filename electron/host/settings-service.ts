import { DEFAULT_SETTINGS, settingsSchema } from '#shared/protocol';
import type { Service, ServiceContext } from './service';

export function settingsService({ storage, notify }: ServiceContext): Service<'settings'> {
  return {
    'settings.get': () =>
      settingsSchema.catch(DEFAULT_SETTINGS).parse(storage.preferences.get('settings')),

    'settings.set'(settings) {
      storage.preferences.set('settings', settings);
      notify({ type: 'changed', what: 'settings' });
      return settings;
    },
  };
}
