import { fingerprint } from '../../shared/kernel';
import { todaysContent } from './games';
import type { Service, ServiceContext } from './service';

export function contentService({ library }: ServiceContext): Service<'content'> {
  return {
    'content.get'({ game }) {
      const content = todaysContent(library, game);
      return { hash: fingerprint(content), content };
    },
  };
}
