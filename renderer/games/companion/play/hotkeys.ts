import { allExhausted, IN_PLAY } from '#shared/games/companion';
import { hotkeyOf } from '#renderer/ui';
import type { Device } from './device.svelte';

/** A scenario's end is a result too, although the campaign goes on. */
export function undo({ session }: Device): void {
  const isResult = session.history.at(-1)?.some(({ type }) => type === 'finished') ?? false;
  void session.undo(isResult || session.outcome !== null);
}

export function onHotkey(device: Device, event: KeyboardEvent): void {
  if (event.target instanceof Element && event.target.matches('[type=text], select')) return;
  const { turn, stage } = device.view;
  const step = turn?.steps?.findIndex(({ status }) => status === 'open') ?? -1;
  const acting = stage === 'turns' && !allExhausted(device.view) ? turn?.figure : undefined;
  switch (hotkeyOf(event)) {
    case 'U':
      return undo(device);
    case 'M':
      if (IN_PLAY.includes(stage)) device.dialog = { kind: 'map' };
      return;
    case 'N':
      if (acting && step >= 0) void device.send({ type: 'step', figure: acting, step });
      return;
    case 'E':
      if (acting) void device.send({ type: 'end-turn', figure: acting });
  }
}
