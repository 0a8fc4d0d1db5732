import { stateName, wireOf } from '#shared/games/battle/editing/monster';
import { BEADS, countBeads } from '#shared/games/battle';
import type { Bead, MonsterDefinition, MonsterMove } from '#shared/games/battle';
import { BEAD_LOOKS } from '#shared/games/battle/bead-looks';
import type { GraphNode, Port } from '#renderer/workshop/graph';
import type { MonsterEditorState } from './state.svelte';

/** Bead colours mixed with the text colour, so that thin lines show in both themes. */
const LINE_COLOURS: Record<Bead, string> = {
  red: 'color-mix(in oklab, var(--bead-red), var(--text) 12%)',
  blue: 'color-mix(in oklab, var(--bead-blue), var(--text) 14%)',
  green: 'color-mix(in oklab, var(--bead-green), var(--text) 10%)',
  white: 'var(--bead-white-line)',
};

function portOf(
  editor: MonsterEditorState,
  monster: MonsterDefinition,
  move: MonsterMove,
  bead: Bead,
): Port {
  const written = wireOf(monster, editor.phaseIndex, move.id, bead).to;
  const isInBag = editor.phase.beads[bead] > 0;
  const to = isInBag || written !== undefined ? move.transitions[bead] : null;
  const leads = to === null ? 'not in the bag' : `to ${stateName(monster, to)}`;
  return {
    id: bead,
    label: `${BEAD_LOOKS[bead].name} from ${move.name}: ${leads}`,
    colour: LINE_COLOURS[bead],
    to,
    line: !isInBag ? 'faint' : written === to ? 'solid' : 'dashed',
  };
}

const RULE_COLOUR = 'var(--text-muted)';

/** The links that no bead decides. A port's id is the path within the state that it sets. */
function rulePortsOf({ monster, jumps }: MonsterEditorState, move: MonsterMove): Port[] {
  const port = (id: string, to: string, name: string): Port => {
    const label = `${name} from ${move.name}: to ${stateName(monster, to)}`;
    return { id, label, colour: RULE_COLOUR, to };
  };
  return [
    ...(move.otherwise === null ? [] : [port('else', move.otherwise, 'Otherwise')]),
    ...jumps
      .filter(({ path }) => path[0] === 'states' && path[1] === move.id)
      .map(({ path, to }) => port([...path.slice(2), 'state'].join('.'), to, 'Jump')),
  ];
}

/** Every state, with the links that the game follows in the phase on show. */
export function nodesOf(editor: MonsterEditorState): GraphNode[] {
  const { monster, phase, places } = editor;
  const draws = countBeads(phase.beads) > 0 || Object.keys(monster.states).length > 1;
  return [...places].map(([id, at]) => {
    const move = phase.states.get(id);
    const ports = move && draws ? BEADS.map((bead) => portOf(editor, monster, move, bead)) : [];
    if (move) ports.push(...rulePortsOf(editor, move));
    return { id, at, label: stateName(monster, id), ports };
  });
}
