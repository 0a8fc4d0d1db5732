import type { PrintSpec } from '#shared/print/spec';
import { figureSymbols } from '../art/figures';
import { actionCards, itemCards, weaponCards } from './gear-cards';
import { blankSheet, heroSheets } from './hero-sheets';
import { buildKit, kitChoices } from './kit';
import { BEAD_SYMBOLS } from './looks';
import { mapCutouts } from './maps';
import { monsterCards, monsterSheets } from './monsters';
import { referenceCards } from './reference-cards';
import { rulebookSections } from './rulebook';
import { booklets, scenarioSheets } from './scenarios';
import { select, type Selection } from './selection';
import { hexTiles, squareTiles } from './tiles';
import { tokenCutouts } from './tokens';
import { wheelCutouts } from './wheel';

const WITH_MONSTERS = ['monsters', 'scenarios', 'campaigns'];

export const battlePrint: PrintSpec<Selection> = {
  title: 'Beadwheel',
  symbols: { ...BEAD_SYMBOLS, ...figureSymbols() },
  select,
  kit: { kind: 'scenarios', choices: kitChoices, build: buildKit },
  components: [
    {
      id: 'rulebook',
      name: 'Rulebook',
      note: 'With contents and worked examples',
      kinds: [],
      sections: rulebookSections,
    },
    {
      id: 'scenarios',
      name: 'Scenarios',
      note: 'Set-up for every party size',
      kinds: ['scenarios'],
      sections: scenarioSheets,
    },
    {
      id: 'campaign-booklet',
      name: 'Campaign booklet',
      note: 'Story, battles, shop and rewards',
      kinds: ['campaigns'],
      sections: booklets,
    },
    {
      id: 'hero-sheets',
      name: 'Hero sheets',
      note: 'Filled in',
      kinds: ['heroes'],
      sections: heroSheets,
    },
    {
      id: 'blank-hero-sheet',
      name: 'Blank hero sheet',
      note: 'To fill in by hand',
      kinds: [],
      sections: blankSheet,
    },
    {
      id: 'monster-cards',
      name: 'Monster cards',
      note: 'One for each phase, with its diagram',
      kinds: [...WITH_MONSTERS, 'styles'],
      sections: monsterCards,
    },
    {
      id: 'monster-sheets',
      name: 'Monster sheets',
      note: 'Every state in full',
      kinds: WITH_MONSTERS,
      sections: monsterSheets,
    },
    {
      id: 'weapon-cards',
      name: 'Weapon cards',
      note: 'Special actions on the back',
      kinds: ['weapons', 'styles'],
      sections: weaponCards,
    },
    {
      id: 'item-cards',
      name: 'Item cards',
      note: 'Armor, shields, charms and potions',
      kinds: ['items', 'styles'],
      sections: itemCards,
    },
    {
      id: 'action-cards',
      name: 'Action cards',
      note: 'Common and special',
      kinds: ['actions', 'weapons', 'classes', 'styles'],
      sections: actionCards,
    },
    {
      id: 'reference-cards',
      name: 'Reference cards',
      note: 'Attacks, actions, conditions, terrain',
      kinds: ['styles'],
      sections: referenceCards,
    },
    { id: 'wheel', name: 'The wheel', note: '8 inches across', kinds: [], sections: wheelCutouts },
    {
      id: 'tokens',
      name: 'Tokens',
      note: 'Creatures, conditions and beads',
      kinds: [...WITH_MONSTERS, 'heroes', 'conditions'],
      sections: tokenCutouts,
    },
    {
      id: 'square-tiles',
      name: 'Square tiles',
      note: '1 inch, with markers to stack',
      kinds: ['terrain'],
      sections: squareTiles,
    },
    {
      id: 'hex-tiles',
      name: 'Hex tiles',
      note: '1 inch across the flats',
      kinds: ['terrain'],
      sections: hexTiles,
    },
    {
      id: 'maps',
      name: 'Maps',
      note: '1 inch a tile, with joining marks',
      kinds: ['maps', 'scenarios', 'campaigns'],
      sections: mapCutouts,
    },
  ],
};
