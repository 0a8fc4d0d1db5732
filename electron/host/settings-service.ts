import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '#shared/protocol';
import type { Storage } from '#electron/storage';
import type { Service, ServiceContext } from './service';

export function settingsIn({ preferences }: Pick<Storage, 'preferences'>): Settings {
  return settingsSchema.catch(DEFAULT_SETTINGS).parse(preferences.get('settings'));
}

export function settingsService({ storage, notify }: ServiceContext): Service<'settings'> {
  return {
    'settings.get': () => settingsIn(storage),

    'settings.set'(settings) {
      storage.preferences.set('settings', settings);
      notify({ type: 'changed', what: 'settings' });
      return settings;
    },
  };
}
