import { nativeTheme } from 'electron';
import { settingsSchema } from '#shared/protocol';
import type { Host } from '#electron/host/host';

/** Keeps menus and dialogs in the theme that the user chose for the screens. */
export function followTheme(host: Host): void {
  const apply = (): void => {
    const reply = host.call('settings.get', {});
    if (reply.ok) nativeTheme.themeSource = settingsSchema.parse(reply.value).theme;
  };
  apply();
  host.onNotice((notice) => {
    if (notice.type === 'changed' && notice.what === 'settings') apply();
  });
}
