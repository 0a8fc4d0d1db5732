<script lang="ts">
  import { Icon } from '#renderer/ui';

  let { icon, colour, label }: { icon: string; colour: string; label?: string } = $props();
</script>

<span style:background={colour} title={label}><Icon name={icon} size="1.05em" {label} /></span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.55em;
    height: 1.55em;
    border-radius: 30%;
    box-shadow: inset 0 0 0 1px #ffffff38;
    color: #fff8e8;
  }
</style>
