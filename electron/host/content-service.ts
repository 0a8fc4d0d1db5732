import { hash } from 'node:crypto';
import { todaysContent } from './games';
import type { Service, ServiceContext } from './service';

export function contentService({ library }: ServiceContext): Service<'content'> {
  return {
    'content.get'({ game }) {
      const content = todaysContent(library, game);
      return { hash: hash('sha1', JSON.stringify(content)), content };
    },
  };
}
