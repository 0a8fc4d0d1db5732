import { allExhausted, IN_PLAY } from '../../../../shared/games/companion';
import { hotkeyOf } from '../../../ui';
import type { Desk } from '../desk.svelte';

export function onHotkey(desk: Desk, event: KeyboardEvent): void {
  if (event.target instanceof Element && event.target.matches('[type=text], select')) return;
  const { turn, stage } = desk.view;
  const step = turn?.steps?.findIndex(({ status }) => status === 'open') ?? -1;
  const acting = stage === 'turns' && !allExhausted(desk.view) ? turn?.figure : undefined;
  switch (hotkeyOf(event)) {
    case 'U':
      return void desk.session.undo();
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
