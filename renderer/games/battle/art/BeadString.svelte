<script lang="ts">
  import { BEADS } from '#shared/games/battle/schema/terms';
  import Bead from './Bead.svelte';
</script>

{#each BEADS as colour, place (colour)}
  <span class="hstack" style:--place={place}><Bead {colour} size="1.5rem" /></span>
{/each}
