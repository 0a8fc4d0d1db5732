import { playtestOf } from '#shared/games/companion/editing/playtest';
import type { CompanionContent } from '#shared/games/companion';
import { cardTextOf } from './editors/card-text';
import DeckCard from './editors/DeckCard.svelte';
import { FORM_STYLE, LAYOUTS } from './editors/forms';
import { KINDS } from './editors/kinds';
import MonsterCard from './editors/MonsterCard.svelte';
import ScenarioCard from './editors/ScenarioCard.svelte';
import { editorOf, type GameWorkshop } from '#renderer/workshop/game-workshop';

export const workshop: GameWorkshop<CompanionContent> = {
  kinds: KINDS,
  invitation:
    'Make a scenario or a monster, or drop Gloomhaven Secretariat’s files on this window.',
  editors: {
    scenarios: editorOf({ load: () => import('./editors/ScenarioEditor.svelte') }),
    monsters: editorOf({ load: () => import('./editors/MonsterEditor.svelte') }),
    ability_decks: editorOf({ load: () => import('./editors/DeckEditor.svelte') }),
  },
  layouts: LAYOUTS,
  forms: FORM_STYLE,
  cardText: cardTextOf,
  previews: { scenarios: ScenarioCard, monsters: MonsterCard, ability_decks: DeckCard },
  playtest: playtestOf,
};
