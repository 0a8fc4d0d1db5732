import type { Picture } from '#shared/content';
import { host } from '#renderer/transport';

/** Incremented when a picture loads, so that effects that requested one run again. */
let arrivals = $state(0);

async function load(hash: string): Promise<void> {
  const stored = await host.call('pictures.get', { hash });
  if (!stored) return void images.delete(hash);
  const bytes = Uint8Array.from(atob(stored.base64), (character) => character.charCodeAt(0));
  await show(hash, new Blob([bytes], { type: stored.mediaType }));
}

async function show(hash: string, blob: Blob): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  await image.decode();
  images.set(hash, image);
  arrivals += 1;
  for (const listener of listeners) listener();
}

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is filled while rendering
const images = new Map<string, HTMLImageElement | null>();
let listeners: (() => void)[] = [];

/** A stored picture by its hash. Effects that call this run again once it has loaded. */
export function pictureImage(hash: string | null | undefined): HTMLImageElement | null {
  if (!hash) return null;
  void arrivals;
  if (!images.has(hash)) {
    images.set(hash, null);
    // A picture that fails to load or decode is drawn as a plain icon.
    load(hash).catch(() => undefined);
  }
  return images.get(hash) ?? null;
}

/** Lets a picture be shown before it is stored, as in the preview of an import. */
export function lendPicture({ hash, type, bytes }: Picture): void {
  if (images.get(hash)) return;
  images.set(hash, null);
  show(hash, new Blob([bytes as BlobPart], { type: `image/${type}` })).catch(() => undefined);
}

/** For a canvas, which paints outside any effect. Returns a function that removes the listener. */
export function onPictureLoaded(listener: () => void): () => void {
  listeners = [...listeners, listener];
  return () => void (listeners = listeners.filter((other) => other !== listener));
}
