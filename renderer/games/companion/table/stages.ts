import type { Component } from 'svelte';
import type { Stage } from '../../../../shared/games/companion';
import Closed from '../ending/Closed.svelte';
import Summary from '../ending/Summary.svelte';
import Events from '../preparation/Events.svelte';
import Goals from '../preparation/Goals.svelte';
import Party from '../preparation/Party.svelte';
import ScenarioChoice from '../preparation/ScenarioChoice.svelte';
import RoomSetup from '../rooms/RoomSetup.svelte';
import Initiative from '../round/Initiative.svelte';
import Turns from '../round/Turns.svelte';

export const STAGES: Record<Stage, Component> = {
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
