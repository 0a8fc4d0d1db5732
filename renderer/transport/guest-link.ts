import { DEVICE_PARAMETER, settingsSchema, type Reply } from '#shared/protocol';
import { newInputId } from './ids';
import type { Link, LinkEvents } from './link';
import { SocketLink } from './socket-link';

const PULSE_MS = 15_000;

/** A value in the guest's local storage. If storage is unavailable, it is lost on reload. */
function kept(name: string, fresh?: string): string | undefined {
  try {
    if (fresh !== undefined) localStorage.setItem(`beadwheel.${name}`, fresh);
    return localStorage.getItem(`beadwheel.${name}`) ?? undefined;
  } catch {
    return fresh;
  }
}

function keptSettings(fresh?: string): Reply {
  try {
    return { ok: true, value: settingsSchema.parse(JSON.parse(kept('settings', fresh) ?? '{}')) };
  } catch {
    return keptSettings('{}');
  }
}

/** A guest's link. The host knows the device by a secret key, so its seats survive a reload. */
export function guestLink(address: URL, events: LinkEvents): Link {
  address.searchParams.set(DEVICE_PARAMETER, kept('device') ?? kept('device', newInputId()) ?? '');
  const socket = new SocketLink(address.href, events, true);

  // Only a request can detect that an idle connection has died, as happens while a phone sleeps.
  let isAsking = false;
  function ask(): void {
    if (document.hidden || isAsking) return;
    isAsking = true;
    void socket.send('guest.get', {}).then(() => (isAsking = false));
  }
  setInterval(ask, PULSE_MS);
  document.addEventListener('visibilitychange', ask);

  return {
    kind: socket.kind,
    saveFile: (file) => socket.saveFile(file),
    async send(method, params) {
      if (method === 'settings.get') return keptSettings();
      if (method === 'settings.set') return keptSettings(JSON.stringify(params));
      return socket.send(method, params);
    },
  };
}
