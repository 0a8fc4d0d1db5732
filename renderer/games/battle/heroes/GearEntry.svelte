<script lang="ts">
  import { describeItem, describeWeapon, type Codex } from '../../../../shared/games/battle';
  import type { Item, Weapon } from '../../../../shared/games/battle/schema';
  import Entry from './Entry.svelte';

  interface Props {
    codex: Codex;
    gear: Weapon | Item;
    /** With its description and special actions. */
    full?: boolean;
    tag?: string;
  }

  let { codex, gear, full = false, tag }: Props = $props();
</script>

<Entry
  {codex}
  {tag}
  name={gear.name}
  icon={gear.icon}
  sentences={'family' in gear ? describeWeapon(codex, gear) : describeItem(codex, gear)}
  flavour={full ? gear.description : undefined}
  actions={full && 'family' in gear ? gear.actions : []}
/>
