import { svgOf } from '#shared/print/drawing';
import type { Figure } from '#shared/print/model';
import { iconPaths } from '#renderer/ui';

function shapesOf(icon: string): string {
  return iconPaths(icon)
    .map((path) => `<path fill="currentColor" d="${path}"/>`)
    .join('');
}

/** A figure's shapes as a data URL. The picture is one point larger on every side. */
export function artAddress(figure: Figure): string {
  return `data:image/svg+xml,${encodeURIComponent(svgOf(figure, shapesOf))}`;
}
