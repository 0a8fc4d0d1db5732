import { companionModel } from '#shared/games/companion/editing/model';
import {
  createCompanion,
  doorsOf,
  scenariosPlayed,
  scriptOf,
  sectionsOnOffer,
  treasuresLeft,
} from '#shared/games/companion';
import { shippedContent } from './content';

/** The shipped content, and the game built over it. */
export const content = shippedContent(companionModel);
export const companion = createCompanion(content);

/**
 * The `[seat, input]` pairs that take a new table to its first initiatives. Each is made when it
 * is asked for, since goals are dealt on the way: `viewOf(seat)` gives that seat's present view.
 */
export async function* openingInputs(characters: number, viewOf) {
  const seats = companion.seats({ characters }).slice(1);
  for (const [index, seat] of seats.entries()) {
    yield [seat, { type: 'join', class: content.classes[index].id, level: 2 }];
  }
  yield ['table', { type: 'scenario', scenario: content.scenarios[0].id }];
  for (const seat of seats) yield [seat, { type: 'ready' }];
  yield ['table', { type: 'set-out' }];
  for (const seat of seats) {
    const { offered } = (await viewOf(seat)).secrets.find((secrets) => secrets.seat === seat);
    yield [seat, { type: 'goal', goal: offered[0] }];
  }
  for (const seat of seats) yield [seat, { type: 'ready' }];
}

/**
 * Returns a player of a whole campaign, which gives the next `[seat, input]` for a state. It plays
 * the shipped scenarios in turn, mostly at random, and wins each after `length` inputs in play.
 */
export function campaignPlayer(random, length: number) {
  let inPlay = 0;
  const newcomer = { type: 'recruit', class: content.classes[0].id, level: 2, name: 'Understudy' };
  const roster = [
    { ...newcomer, retire: false },
    { ...newcomer, name: 'Second', retire: false },
    { type: 'swap', name: 'Understudy' },
    { ...newcomer, retire: true },
  ];
  const steered = (state) => {
    const position = { lookup: companion.lookup, state };
    const { stage, scenario, turn } = state;
    if (stage === 'scenario' && !scenario) {
      inPlay = 0;
      const { id } = content.scenarios[scenariosPlayed(state) % content.scenarios.length];
      return [{ type: 'scenario', scenario: id }];
    }
    const sections = stage === 'scenario' || stage === 'party' ? [] : sectionsOnOffer(position);
    const reading = sections.map(({ id }) => ({ type: 'open-section', section: id }));
    if (stage === 'events' && random.below(3) > 0) return [{ type: 'set-out' }];
    if (stage === 'summary') return [{ type: 'next-scenario' }, ...reading];
    if (stage !== 'turns' && stage !== 'initiative') return [];
    if (++inPlay > length) return [{ type: 'finish', result: 'victory' }];
    if (scriptOf(state).proposals.length > 0 || !turn || random.below(3) > 0) return [];
    return random.shuffled([
      ...reading,
      ...doorsOf(position).map((room) => ({ type: 'reveal', room })),
      ...treasuresLeft(position).map(({ room, treasure }) => ({
        type: 'treasure',
        figure: 'c1',
        room,
        treasure,
      })),
      { type: 'end-turn', figure: turn.figure },
    ]);
  };
  return (state) => {
    const input = steered(state).find((it) => !companion.check(state, 'table', it));
    if (input) return ['table', input];
    const change = roster.find(
      (it) => state.scenario && scenariosPlayed(state) > 20 && !companion.check(state, 'c2', it),
    );
    if (change) return ['c2', roster.splice(roster.indexOf(change), 1)[0]];
    const { seat } = random.pick(companion.prompts(state));
    // The party goes to town after every fourth scenario, which keeps a campaign short.
    const isIdle =
      state.stage === 'room' || (state.stage === 'scenario' && scenariosPlayed(state) % 4 < 3);
    return [seat, isIdle ? { type: 'ready' } : companion.randomInput(state, seat, random)];
  };
}
