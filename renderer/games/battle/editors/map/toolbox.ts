import Eraser from '@lucide/svelte/icons/eraser';
import Eye from '@lucide/svelte/icons/eye';
import Gem from '@lucide/svelte/icons/gem';
import Hand from '@lucide/svelte/icons/hand';
import Move from '@lucide/svelte/icons/move';
import PaintBucket from '@lucide/svelte/icons/paint-bucket';
import Paintbrush from '@lucide/svelte/icons/paintbrush';
import Pipette from '@lucide/svelte/icons/pipette';
import Skull from '@lucide/svelte/icons/skull';
import Slash from '@lucide/svelte/icons/slash';
import Square from '@lucide/svelte/icons/square';
import SquareDashed from '@lucide/svelte/icons/square-dashed';
import UserRound from '@lucide/svelte/icons/user-round';
import { CTRL } from '#renderer/ui';
import type { Component } from 'svelte';
import type { ToolId } from '#shared/games/battle/editing/map';

export type ToolName = ToolId | 'hand';
export type Tab = 'terrain' | 'markers' | 'map';

interface ToolInfo {
  name: string;
  key: string;
  icon: Component;
  hint: string;
  /** The side panel's tab that goes with it. */
  tab?: Tab;
  /** It lays down the chosen terrain. */
  paints?: boolean;
  /** It covers as many tiles as the brush is wide. */
  sized?: boolean;
  /** From the keyboard it takes two presses of Enter, one for each end. */
  twoEnded?: boolean;
}

const PAINTING = { tab: 'terrain', paints: true } as const;
const PLACING = 'Click to place, drag to move, right-click to remove.';

export const TOOLBOX: Record<ToolName, ToolInfo> = {
  brush: {
    name: 'Brush',
    key: 'B',
    icon: Paintbrush,
    hint: 'Right-click picks a tile’s terrain.',
    ...PAINTING,
    sized: true,
  },
  line: {
    name: 'Line',
    key: 'L',
    icon: Slash,
    hint: 'Shift keeps it straight.',
    ...PAINTING,
    sized: true,
    twoEnded: true,
  },
  rectangle: {
    name: 'Rectangle',
    key: 'R',
    icon: Square,
    hint: 'Shift makes a square.',
    ...PAINTING,
    sized: true,
    twoEnded: true,
  },
  fill: {
    name: 'Fill',
    key: 'F',
    icon: PaintBucket,
    hint: 'Fills joined tiles of one kind.',
    ...PAINTING,
  },
  eraser: { name: 'Eraser', key: 'E', icon: Eraser, hint: '', tab: 'terrain', sized: true },
  picker: {
    name: 'Picker',
    key: 'I',
    icon: Pipette,
    hint: 'Click a tile to paint with its terrain.',
    tab: 'terrain',
  },
  select: {
    name: 'Select',
    key: 'S',
    icon: SquareDashed,
    hint: `Drag a selection to move it, with ${CTRL} to copy it.`,
    twoEnded: true,
  },
  hero: { name: 'Hero spawn', key: 'H', icon: UserRound, hint: PLACING, tab: 'markers' },
  monster: { name: 'Monster spawn', key: 'M', icon: Skull, hint: PLACING, tab: 'markers' },
  treasure: { name: 'Treasure', key: 'T', icon: Gem, hint: PLACING, tab: 'markers' },
  viewpoint: {
    name: 'Viewpoint',
    key: 'V',
    icon: Eye,
    hint: 'Click or drag to look from another tile. The overlay stays while you paint.',
  },
  hand: {
    name: 'Pan',
    key: 'P',
    icon: Hand,
    hint: 'With any tool, hold Space or drag with the middle or right button.',
  },
  picture: {
    name: 'Move picture',
    key: 'G',
    icon: Move,
    hint: 'Drag the picture until its grid meets the map’s.',
    tab: 'map',
  },
};

/** The toolbar's groups. The picture tool is on the Map tab instead. */
export const TOOL_GROUPS: readonly (readonly ToolName[])[] = [
  ['brush', 'line', 'rectangle', 'fill', 'eraser', 'picker'],
  ['select', 'hand'],
  ['hero', 'monster', 'treasure'],
  ['viewpoint'],
];
