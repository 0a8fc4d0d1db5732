import {
  battleModule,
  changeSchema,
  dialsOf,
  rangeOf,
  stagePlan,
  studyPlanSchema,
  type BattleContent,
  type Change,
  type Codex,
  type Staging,
  type StudyPlan,
} from '../../../../shared/games/battle';
import { describePlace, type ContentChange, type Refusal } from '../../../../shared/kernel';
import type { RosterHero } from '../../../../shared/protocol';
import {
  battleCsv,
  battleDocument,
  battleReport,
  estimateOf,
  type BattleReport,
  type Measure,
  type Value,
} from '../../../../shared/simulation';
import { Bench, type Played, type Variation } from '../../../balance/bench.svelte';
import type { Dial } from '../../../balance/dial';
import type { LiveSimulation } from '../../../transport/live-simulation.svelte';
import type { StudyRequest } from '../../../transport/simulations';
import { chosenParty } from '../setup/choices';
import { ENDINGS } from './looks';
import { ask, question, type Question, type Version } from './question';

const HEROES_WIN = { id: 'wins', name: 'Heroes win' };

/** The battle's plan carries its changes, each of them a number. */
function asChanges(changes: ContentChange[]): Change[] {
  return changes.flatMap((change) => changeSchema.safeParse(change).data ?? []);
}

/** The fight that the Balance screen is about. */
export class FightBench extends Bench<StudyPlan> {
  readonly game = battleModule.id;
  readonly noun = 'fight';
  readonly endings = ENDINGS;
  readonly measures = [HEROES_WIN];
  readonly main: LiveSimulation<StudyPlan>;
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
      changes: asChanges(changes),
    } satisfies StudyPlan);
  });
  readonly plan = $derived(JSON.parse(this.#planText) as StudyPlan & { players: number });
  readonly #staged = $derived(this.stage(this.plan));
  /** Null if the fight cannot begin, and then `refusal` says why. */
  readonly staging = $derived('reason' in this.#staged ? null : this.#staged);
  readonly refusal = $derived('reason' in this.#staged ? this.#staged.reason : null);
  readonly boss = $derived(this.codex.monsters.find(this.staging?.setup.monsters[0]?.monster));
  readonly dials = $derived(this.staging ? this.dialsFor(this.staging) : []);
  readonly title = $derived(this.staging?.setup.title ?? this.scenario.name);
  readonly report = $derived.by(() => this.reportOf(this.main));

  constructor(source: () => { codex: Codex; roster: RosterHero[] }) {
    super();
    this.#source = source;
    this.main = this.watch(() => [{ label: 'This fight' }]);
  }

  get content(): BattleContent {
    return this.codex.content;
  }

  get asked(): Question {
    return question.value;
  }

  ask(change: Partial<Question>): void {
    ask(change);
  }

  reset(): void {
    ask({ changes: [], heroes: 'ready' });
  }

  stage(plan: StudyPlan): Staging | Refusal {
    return stagePlan(this.codex.content, studyPlanSchema.parse(plan));
  }

  dialsFor({ battle, setup }: Staging): Dial[] {
    return dialsOf(battle.codex, setup, this.plan.builds === 'random').map((dial) => {
      const { group, name, place } = dial;
      const label = ['monsters', 'scenarios'].includes(place.kind) ? `${group}: ${name}` : name;
      return { ...dial, label, step: 1, range: (span) => rangeOf(battle.codex, dial, span) };
    });
  }

  /** What a second version changes in the plan. Its numbers are tried on top of the first's. */
  planOf({ monster, map, bot, changes }: Version): StudyPlan {
    const { codex, plan } = this;
    return {
      ...plan,
      monster: codex.monsters.find(monster)?.id ?? plan.monster,
      map: codex.maps.find(map)?.id ?? plan.map,
      bot: bot ?? plan.bot,
      changes: [...(plan.changes ?? []), ...asChanges(changes)],
    };
  }

  studyOf({ plan, ...rest }: Variation<StudyPlan>): StudyRequest<StudyPlan> {
    const { runs, seed } = question.value;
    return { runs, seed, ...rest, plan: { ...this.plan, ...plan } };
  }

  reportOf(live: LiveSimulation, index = 0): BattleReport | null {
    const tally = live.tally(index);
    return tally && battleReport(this.codex, tally);
  }

  csvOf(studies: Played[]): string {
    return battleCsv(
      studies.map(({ label, tally }) => ({ label, report: battleReport(this.codex, tally) })),
    );
  }

  documentOf({ tally }: Played): object {
    return battleDocument(battleReport(this.codex, tally));
  }

  protected measuresOf({ tally }: Played): Measure[] {
    return [{ ...HEROES_WIN, ...estimateOf(tally) }];
  }

  protected turned({ place }: Dial, value: Value): { plan: StudyPlan } {
    const tried = { ...place, value } as Change;
    const others = this.plan.changes?.filter((one) => describePlace(one) !== describePlace(tried));
    return { plan: { changes: [...(others ?? []), tried] } };
  }
}
