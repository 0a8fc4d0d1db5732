import { isRefusal, Match, Random } from '#shared/kernel';

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

export function commit(match, result) {
  if (isRefusal(result)) throw new Error(`A legal input was refused: ${result.reason}`);
  match.commit(result);
  return result;
}

/**
 * Plays one match and keeps every position. Of simultaneous prompts a random one is answered.
 * `text` is the snapshot as it was then, so that a later change to it shows.
 */
export function playThrough({ game, maxInputs, choose = game.randomInput }, setup, seed) {
  const random = Random.named(seed, 'conformance');
  const match = Match.start(game, { seed, setup, contentHash: '', freeUndo: true });
  const position = () => ({ snapshot: match.snapshot, text: JSON.stringify(match.snapshot) });
  const positions = [position()];
  while (positions.length <= maxInputs && game.prompts(match.state).length > 0) {
    const { seat } = random.pick(game.prompts(match.state));
    commit(match, match.play(seat, choose(match.state, seat, random)));
    positions.push(position());
  }
  const { journal } = match;
  const steps = journal.entries.slice(1).map((entry, index) => ({
    ...entry,
    before: positions[index].snapshot,
    after: positions[index + 1].snapshot,
  }));
  return { setup, seed, seats: game.seats(setup), journal, positions, steps };
}
