import { itemsOf, type Clash, type ClashChoice } from '#shared/content/editing';
import type { PackData, Picture } from '#shared/content';
import { counted } from '#shared/kernel';
import { isListScreen } from '#renderer/games/catalog';
import { host } from '#renderer/transport';
import { attempt, currentRoute, gameOf, navigate, toast } from '#renderer/ui';
import type { KindLooks } from '../kinds';
import type { Workshop } from '../workshops';

export type ClashChoices = Record<string, ClashChoice>;

export interface ClashQuestion {
  clashes: Clash[];
  looks: KindLooks;
  /** Null gives up the whole import. */
  answer: (choices: ClashChoices | null) => void;
}

const REASONS_SHOWN = 3;

let question = $state.raw<ClashQuestion | null>(null);

export function openClashQuestion(): ClashQuestion | null {
  return question;
}

function askAbout(clashes: Clash[], looks: KindLooks): Promise<ClashChoices | null> {
  question?.answer(null);
  return new Promise((resolve) => {
    const answer: ClashQuestion['answer'] = (choices) => {
      question = null;
      resolve(choices);
    };
    question = { clashes, looks, answer };
  });
}

function announce(game: string, count: number): void {
  if (count === 0) toast('Your library has all of that already.');
  else toast(`Added ${counted(count, 'item')} to your library.`, 'success');

  const route = currentRoute();
  const isElsewhere = route.screen === 'workshop' && gameOf(route) !== game;
  if (isElsewhere || isListScreen(route)) navigate({ screen: 'workshop', game });
}

/** Stores all of a pack or none of it, after asking about ids that are taken. Says how it went. */
export async function importIntoLibrary(
  { game, model, kinds }: Workshop,
  {
    pack,
    pictures,
  }: {
    pack: PackData;
    pictures: readonly Picture[];
  },
): Promise<boolean> {
  const items = itemsOf(model, pack);
  const imported = await attempt('import it', async () => {
    const files = await Promise.all(
      pictures.map(({ hash, bytes }) => host.readFile(new File([bytes as BlobPart], hash))),
    );
    // Another window may add a new clash while the question is open.
    for (let choices: ClashChoices = {}; ;) {
      const request = { game, items, pictures: files, choices };
      const result = await host.call('library.add', request);
      if (result.outcome === 'refused') {
        throw new Error(
          `Nothing was changed. ${result.reasons.slice(0, REASONS_SHOWN).join('; ')}`,
        );
      }
      if (result.outcome === 'added') return result.added;
      const answers = await askAbout(result.clashes, kinds);
      if (!answers) return undefined;
      choices = { ...choices, ...answers };
    }
  });
  if (imported) announce(game, imported.length);
  return imported !== undefined;
}
