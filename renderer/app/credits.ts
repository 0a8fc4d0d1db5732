import alegreyaLicence from '../../node_modules/@expo-google-fonts/alegreya-sans/LICENSE_FONT?raw';
import oswaldLicence from '../../node_modules/@expo-google-fonts/oswald/LICENSE_FONT?raw';
import interLicence from '../../node_modules/@fontsource-variable/inter/LICENSE?raw';
import cinzelLicence from '../../node_modules/@fontsource/cinzel/LICENSE?raw';
import lucideLicence from '../../node_modules/@lucide/svelte/LICENSE?raw';

interface Credit {
  name: string;
  by: string;
  use: string;
  licence: string;
  /** The licence in full, as its package gives it. */
  terms?: string;
}

/** All artists in the set's licence file, since a designer may use any of its icons. */
const ICON_ARTISTS =
  'Lorc, Delapouite, John Colburn, Felbrigg, John Redman, Carl Olsen, Sbed, PriorBlue, Willdabeast, Viscious Speed, Lord Berandas, Irongamer, HeavenlyDog, Lucas, Faithtoken, Skoll, Andy Meneely, Cathelineau, Kier Heyl, Aussiesim, Sparker, Zeromancer, Rihlsul, Quoting, Guard13007, DarkZaitzev, SpencerDub, GeneralAce135, Zajkonur, Catsu, Starseeker, Pepijn Poolman, Pierre Leducq, Caro Asercion and SeregaCthtuf';
const OPEN_FONT = 'SIL Open Font License 1.1';

export const CREDITS: Record<string, Credit[]> = {
  Icons: [
    {
      name: 'game-icons.net',
      by: ICON_ARTISTS,
      use: 'Portraits, gear and emblems, on screen and in print. They are recoloured.',
      licence: 'CC BY 3.0, creativecommons.org/licenses/by/3.0',
    },
    {
      name: 'Lucide',
      by: 'Lucide’s contributors, in part after Feather by Cole Bemis',
      use: 'The glyphs on buttons.',
      licence: 'ISC and MIT licences',
      terms: lucideLicence,
    },
  ],
  Fonts: [
    {
      name: 'Cinzel',
      by: 'Natanael Gama',
      use: 'Titles.',
      licence: OPEN_FONT,
      terms: cinzelLicence,
    },
    {
      name: 'Inter',
      by: 'Rasmus Andersson',
      use: 'Text and numbers on screen.',
      licence: OPEN_FONT,
      terms: interLicence,
    },
    {
      name: 'Alegreya Sans',
      by: 'Juan Pablo del Peral, Huerta Tipográfica',
      use: 'Text in print.',
      licence: OPEN_FONT,
      terms: alegreyaLicence,
    },
    {
      name: 'Oswald',
      by: 'Vernon Adams, Kalapi Gajjar and Cyreal',
      use: 'Titles in card styles.',
      licence: OPEN_FONT,
      terms: oswaldLicence,
    },
  ],
};
