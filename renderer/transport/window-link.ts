import type { Bridge } from '#shared/protocol';
import type { Link, LinkEvents } from './link';

/** A desktop window reaches the host through its preload bridge, which never disconnects. */
export function windowLink(bridge: Bridge, events: LinkEvents): Link {
  bridge.onNotice(events.notice);
  return { kind: 'desktop', send: bridge.call, saveFile: bridge.saveFile };
}
