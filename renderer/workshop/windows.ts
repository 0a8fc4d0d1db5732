import type { ItemRef } from '#shared/content/editing';
import { host } from '#renderer/transport';
import { hashOf, navigate } from '#renderer/ui';

/** Opens the item's own window or tab, or brings it to the front. */
export function openEditor({ game, kind, id }: ItemRef): void {
  const route = { screen: 'edit', item: { game, kind, id } } as const;
  const address = new URL(hashOf(route), location.href).href;
  // The desktop app opens the window itself, and tells the page nothing.
  if (host.kind !== 'browser') return void window.open(address);
  const tab = window.open('', hashOf(route));
  if (!tab) navigate(route);
  else if (tab.location.href === 'about:blank') tab.location.href = address;
  else tab.focus();
}
