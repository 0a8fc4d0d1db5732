import type { Component } from 'svelte';
import { allExhausted, IN_PLAY, type CompanionView, type Stage } from '#shared/games/companion';
import Closed from './ending/Closed.svelte';
import Exhausted from './ending/Exhausted.svelte';
import Summary from './ending/Summary.svelte';
import Events from './preparation/Events.svelte';
import Goals from './preparation/Goals.svelte';
import Party from './preparation/Party.svelte';
import ScenarioChoice from './preparation/ScenarioChoice.svelte';
import RoomSetup from './rooms/RoomSetup.svelte';
import Initiative from './round/Initiative.svelte';
import Turns from './round/Turns.svelte';

const STAGES: Record<Stage, Component> = {
  party: Party,
  scenario: ScenarioChoice,
  events: Events,
  goals: Goals,
  room: RoomSetup,
  initiative: Initiative,
  turns: Turns,
  summary: Summary,
  closed: Closed,
};

/** Once every character is exhausted, the monsters' remaining turns are not shown. */
export function stageOf(view: CompanionView): Component {
  return IN_PLAY.includes(view.stage) && allExhausted(view) ? Exhausted : STAGES[view.stage];
}
