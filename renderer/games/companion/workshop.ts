import { trialOf } from '../../../shared/editing/companion/trial';
import type { CompanionContent } from '../../../shared/games/companion';
import { cardTextOf } from '../../editors/companion/card-text';
import DeckCard from '../../editors/companion/DeckCard.svelte';
import { FORM_STYLE, LAYOUTS } from '../../editors/companion/forms';
import { KINDS } from '../../editors/companion/kinds';
import MonsterCard from '../../editors/companion/MonsterCard.svelte';
import ScenarioCard from '../../editors/companion/ScenarioCard.svelte';
import { editorOf, type GameWorkshop } from '../../editors/game-workshop';

export const workshop: GameWorkshop<CompanionContent> = {
  kinds: KINDS,
  invitation:
    'Make a scenario or a monster, or drop Gloomhaven Secretariat’s files on this window.',
  editors: {
    scenarios: editorOf({ load: () => import('../../editors/companion/ScenarioEditor.svelte') }),
    monsters: editorOf({ load: () => import('../../editors/companion/MonsterEditor.svelte') }),
    ability_decks: editorOf({ load: () => import('../../editors/companion/DeckEditor.svelte') }),
  },
  layouts: LAYOUTS,
  forms: FORM_STYLE,
  cardText: cardTextOf,
  previews: { scenarios: ScenarioCard, monsters: MonsterCard, ability_decks: DeckCard },
  playtest: trialOf,
};
