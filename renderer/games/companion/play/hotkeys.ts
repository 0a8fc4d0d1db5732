import { allExhausted, IN_PLAY } from '#shared/games/companion';
import { hotkeyOf } from '#renderer/ui';
import type { Desk } from '../desk.svelte';

/** A scenario's end is a result too, although the campaign goes on. */
export function undo({ session }: Desk): void {
  const isResult = session.history.at(-1)?.some(({ type }) => type === 'finished') ?? false;
  void session.undo(isResult || session.outcome !== null);
}

export function onHotkey(desk: Desk, event: KeyboardEvent): void {
  if (event.target instanceof Element && event.target.matches('[type=text], select')) return;
  const { turn, stage } = desk.view;
  const step = turn?.steps?.findIndex(({ status }) => status === 'open') ?? -1;
  const acting = stage === 'turns' && !allExhausted(desk.view) ? turn?.figure : undefined;
  switch (hotkeyOf(event)) {
    case 'U':
      return undo(desk);
    case 'M':
      if (IN_PLAY.includes(stage)) desk.sheet = { kind: 'map' };
      return;
    case 'N':
      if (acting && step >= 0) void desk.send({ type: 'step', figure: acting, step });
      return;
    case 'E':
      if (acting) void desk.send({ type: 'end-turn', figure: acting });
  }
}
