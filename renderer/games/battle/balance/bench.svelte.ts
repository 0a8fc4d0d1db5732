import {
  battleModule,
  dialsOf,
  stagePlan,
  studyPlanSchema,
  type Codex,
  type Dial,
  type Staging,
  type StudyPlan,
} from '../../../../shared/games/battle';
import type { Refusal } from '../../../../shared/kernel';
import type { RosterHero } from '../../../../shared/protocol';
import { battleReport, type BattleReport } from '../../../../shared/simulation';
import { LiveSimulation } from '../../../transport/live-simulation.svelte';
import type { SimulationRequest, StudyRequest } from '../../../transport/simulations';
import { chosenParty } from '../setup/choices';
import { bareChange, question, type Version } from './question';

export type Live = LiveSimulation<StudyPlan>;

/** A study as its difference from the fight on show. */
export type Variation = Pick<StudyRequest, 'label'> &
  Partial<Omit<StudyRequest<StudyPlan>, 'label'>>;

/** The fight that the Balance screen is about, and every simulation that is running for it. */
export class Bench {
  /** The fight itself, as asked. */
  readonly main: Live;
  lives = $state.raw<Live[]>([]);
  readonly #source: () => { codex: Codex; roster: RosterHero[] };

  readonly codex = $derived.by(() => this.#source().codex);
  readonly scenario = $derived(
    this.codex.scenarios.find(question.value.scenario) ??
      this.codex.scenarios.get(this.codex.rules.quick_battle),
  );
  readonly party = $derived.by(() => chosenParty(this.codex, this.#source().roster));
  /** As text, so that a change of tab does not count as a change of plan. */
  readonly #planText = $derived.by(() => {
    const { codex, scenario, party } = this;
    const { heroes, players, monster, map, bot = 'tactical', changes } = question.value;
    const own = heroes === 'party' && party.length > 0 ? party.map(({ build }) => build) : null;
    return JSON.stringify({
      scenario: scenario.id,
      monster: codex.monsters.find(monster)?.id,
      map: codex.maps.find(map)?.id,
      players: Math.min(players ?? scenario.intended_heroes, codex.rules.party.max_heroes),
      builds: own ?? (heroes === 'random' ? 'random' : 'ready'),
      bot,
      changes: changes.map(bareChange),
    } satisfies StudyPlan);
  });
  readonly plan = $derived(JSON.parse(this.#planText) as StudyPlan & { players: number });
  readonly #staged = $derived(this.stage(this.plan));
  /** Null if the fight cannot begin, and then `refusal` says why. */
  readonly staging = $derived('reason' in this.#staged ? null : this.#staged);
  readonly refusal = $derived('reason' in this.#staged ? this.#staged.reason : null);
  readonly boss = $derived(this.codex.monsters.find(this.staging?.setup.monsters[0]?.monster));
  readonly dials = $derived(this.staging ? this.dialsFor(this.staging) : []);
  readonly dial = $derived(
    this.dials.find(({ key }) => key === question.value.dial) ?? this.dials[0],
  );
  readonly report = $derived.by(() => this.reportOf(this.main));

  constructor(source: () => { codex: Codex; roster: RosterHero[] }) {
    this.#source = source;
    this.main = this.watch(() => [{ label: 'This fight' }]);
  }

  stage(plan: StudyPlan): Staging | Refusal {
    return stagePlan(this.codex.content, studyPlanSchema.parse(plan));
  }

  dialsFor({ battle, setup }: Staging): Dial[] {
    return dialsOf(battle.codex, setup, this.plan.builds === 'random');
  }

  /** What a second version changes in the plan. Its numbers are tried on top of the first's. */
  planOf({ monster, map, bot, changes }: Version): StudyPlan {
    const { codex, plan } = this;
    return {
      ...plan,
      monster: codex.monsters.find(monster)?.id ?? plan.monster,
      map: codex.maps.find(map)?.id ?? plan.map,
      bot: bot ?? plan.bot,
      changes: [...(plan.changes ?? []), ...changes.map(bareChange)],
    };
  }

  /** The fight with one number set to a value. */
  variation({ name, place, value: now }: Dial, value: number): Variation {
    const changes = [...(this.plan.changes ?? []), ...(value === now ? [] : [{ ...place, value }])];
    return { label: `${name} ${value}`, plan: { changes } };
  }

  request(variations: Variation[]): SimulationRequest<StudyPlan> {
    const { runs, seed } = question.value;
    const studies = variations.map(({ plan, ...rest }) => {
      return { runs, seed, ...rest, plan: { ...this.plan, ...plan } };
    });
    return { game: battleModule.id, content: this.codex.content, studies };
  }

  /** Simulates for as long as the calling component lives. */
  watch(ask: () => Variation[]): Live {
    const live = new LiveSimulation(() => (this.staging ? this.request(ask()) : null));
    $effect(() => this.#enlist(live));
    return live;
  }

  reportOf(live: Live, index = 0): BattleReport | null {
    const tally = live.tally(index);
    return tally && battleReport(this.codex, tally);
  }

  #enlisted: Live[] = [];

  #enlist(live: Live): () => void {
    this.lives = this.#enlisted = [...this.#enlisted, live];
    return () => {
      this.lives = this.#enlisted = this.#enlisted.filter((other) => other !== live);
    };
  }
}
