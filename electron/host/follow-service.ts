import { randomUUID } from 'node:crypto';
import { diff } from '#shared/kernel';
import type { FollowedViews } from '#shared/protocol/followed';
import { listEntries } from './library-listing';
import type { Service, ServiceContext } from './service';

/** A window that is further behind gets the whole value. */
const REVISIONS_KEPT = 4;

/** Sends windows only what has changed, so that a save costs little in a large library. */
export function followService(context: ServiceContext): Pick<Service, 'content.follow'> {
  const { library } = context;
  const views: { [View in keyof FollowedViews]: (game: string) => FollowedViews[View] } = {
    content: (game) => library.today(game).content,
    entries: (game) => listEntries(context, game, true),
    items: (game) => ({ saved: library.overlaid(game), base: library.base(game) }),
  };
  const revisions = new Map<string, { revision: string; value: unknown }[]>();

  return {
    'content.follow'({ game, view, since }) {
      const value = views[view](game);
      const kept = revisions.get(`${game} ${view}`) ?? [];
      const known = kept.find(({ revision }) => revision === since);
      const patch = diff(known?.value, value);
      if (known && !patch) return { revision: known.revision, patch };
      const latest = kept.find((each) => each.value === value) ?? { revision: randomUUID(), value };
      const others = kept.filter((each) => each !== latest);
      revisions.set(`${game} ${view}`, [latest, ...others].slice(0, REVISIONS_KEPT));
      return { revision: latest.revision, patch };
    },
  };
}
