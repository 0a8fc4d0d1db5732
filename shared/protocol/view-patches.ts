import { diff, patched, type Patch } from '#shared/kernel/patch';
import type { MatchUpdate } from './results';
import type { SocketMessage } from './wire';

/** Both ends must evict the same match at the same message. */
const MATCHES_KEPT = 8;

type Sent = MatchUpdate & { viewPatch?: Patch | null };

function withUpdate(message: SocketMessage, change: (update: Sent) => Sent): SocketMessage {
  if ('notice' in message) {
    const { notice } = message;
    if (notice.type !== 'match') return message;
    return { notice: { ...notice, update: change(notice.update) } };
  }
  const value = message.reply.ok ? (message.reply.value as { update?: Sent } | null) : null;
  if (!value?.update) return message;
  return { ...message, reply: { ok: true, value: { ...value, update: change(value.update) } } };
}

/**
 * One end of a connection on which a view travels as a patch to the one before it. Every message
 * must pass through it, in order, and a new connection needs a new one.
 */
export class ViewPatches {
  private readonly views = new Map<string, unknown>();

  pack(message: SocketMessage): SocketMessage {
    return withUpdate(message, (update) => {
      const before = this.swap(update.id, update.view);
      if (before === undefined) return update;
      return { ...update, view: undefined, viewPatch: diff(before, update.view) };
    });
  }

  unpack(message: SocketMessage): SocketMessage {
    return withUpdate(message, ({ viewPatch, ...update }) => {
      const view =
        viewPatch === undefined ? update.view : patched(this.views.get(update.id), viewPatch);
      this.swap(update.id, view);
      // A screen may change the view that it is given.
      return { ...update, view: JSON.parse(JSON.stringify(view)) as unknown };
    });
  }

  private swap(id: string, view: unknown): unknown {
    const before = this.views.get(id);
    this.views.delete(id);
    this.views.set(id, view);
    for (const old of [...this.views.keys()].slice(0, -MATCHES_KEPT)) this.views.delete(old);
    return before;
  }
}
