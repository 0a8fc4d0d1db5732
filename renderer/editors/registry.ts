import { adviseOnCampaign } from '../../shared/editing/campaign';
import { adviseOnMap } from '../../shared/editing/map';
import { adviseOnMonster } from '../../shared/editing/monster';
import CampaignEditor from './campaign/CampaignEditor.svelte';
import FormEditor from './forms/FormEditor.svelte';
import { defineEditor, type Editor } from './frame/editor';
import MapEditor from './map/MapEditor.svelte';
import MonsterEditor from './monster/MonsterEditor.svelte';

const FORM = defineEditor({ component: FormEditor });

/** By `GAME/KIND`. A kind that is not here is edited in a form. */
const EDITORS: Record<string, Editor> = {
  'battle/campaigns': defineEditor({ component: CampaignEditor, advise: adviseOnCampaign }),
  'battle/maps': defineEditor({ component: MapEditor, advise: adviseOnMap }),
  'battle/monsters': defineEditor({ component: MonsterEditor, advise: adviseOnMonster }),
};

export function editorOf(game: string, kind: string): Editor {
  return EDITORS[`${game}/${kind}`] ?? FORM;
}
