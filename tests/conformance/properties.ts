import assert from 'node:assert/strict';
import { fingerprint, isRefusal, Match, patched, replay, SeededContext } from '#shared/kernel';
import { commit, throughJson } from './playthrough';

const same = (actual, expected, message) => {
  if (JSON.stringify(actual) === JSON.stringify(expected)) return;
  assert.deepEqual(throughJson(actual), throughJson(expected), message);
};

const resume = (game, { journal }, snapshot, length = 1) =>
  Match.resume(game, { ...journal, entries: journal.entries.slice(0, length) }, snapshot);

/** What a device that holds `seats` is shown after an input. */
function shownAfter(game, { seed }, state, streams, { seat, input }, seats) {
  const events = [];
  const context = new SeededContext(seed, (event) => events.push(event), streams);
  const next = game.clone(state);
  game.apply(next, seat, input, context);
  return {
    view: game.view(next, seats),
    events: events.map((event) => game.viewEvent(event, seats)),
  };
}

/**
 * What every game owes the kernel. Each takes the subject, one playthrough and a generator,
 * throws if the property fails, and returns how many cases it could check.
 */
export const PROPERTIES = {
  'a replay reaches the same hashes'({ game }, { journal }) {
    const result = replay(game, throughJson(journal));
    assert.ok(result.verified, `entry ${result.entry}: ${result.reason}`);
    return journal.entries.length;
  },

  'saving and reloading after each input changes nothing'({ game }, run) {
    let saved = run.positions[0].text;
    for (const { seat, input, hash, events } of run.steps) {
      const match = resume(game, run, JSON.parse(saved));
      const { entry, snapshot } = commit(match, match.play(seat, throughJson(input)));
      same(entry.events, events);
      assert.equal(entry.hash, hash);
      saved = JSON.stringify(snapshot);
    }
    return run.steps.length;
  },

  'a refusal has a reason and changes nothing'({ game }, run, random) {
    let refusals = 0;
    for (const { snapshot, text } of run.positions) {
      const match = resume(game, run, JSON.parse(text));
      for (const seat of [random.pick(run.seats), 'nobody']) {
        const { input } = random.pick(run.steps);
        if (!game.check(match.state, seat, input)) continue;
        const result = match.play(seat, input);
        assert.ok(isRefusal(result) && /\w/.test(result.reason));
        refusals++;
      }
      same(match.state, snapshot.state);
      same(match.snapshot, JSON.parse(text));
      assert.equal(match.journal.entries.length, 1);
    }
    return refusals;
  },

  'copying and in-place runs agree'({ game }, { setup, seed, journal, steps, positions }) {
    const events = [];
    const context = new SeededContext(seed, (event) => events.push(event));
    const state = game.start(setup, context);
    for (const { seat, input, after } of steps) {
      game.apply(state, seat, input, context);
      same(state, after.state);
    }
    same(
      events,
      journal.entries.flatMap((entry) => entry.events),
    );
    for (const { snapshot, text } of positions) {
      assert.equal(JSON.stringify(snapshot), text, 'a later input changed an earlier position');
    }
    return steps.length;
  },

  'an unfinished game always has a prompt with a legal answer'({ game }, run, random) {
    for (const { snapshot } of run.positions) {
      const { state } = snapshot;
      const prompts = game.prompts(state);
      assert.equal(prompts.length === 0, game.outcome(state) !== null);
      for (const { seat } of prompts) {
        assert.ok(run.seats.includes(seat));
        const input = game.schemas.input.parse(game.randomInput(state, seat, random));
        assert.equal(game.check(state, seat, input), null);
      }
    }
    return run.positions.length;
  },

  "another seat's secrets show in no view and no event"(subject, run, random) {
    const { game, withOtherSecrets, otherSecretInput } = subject;
    let compared = 0;
    for (const step of run.steps) {
      const { state, streams } = step.before;
      const compare = (seats, twin, twinStep) =>
        same(
          shownAfter(game, run, twin, streams, twinStep, seats),
          shownAfter(game, run, state, streams, step, seats),
        );
      const others = run.seats.filter((seat) => seat !== step.seat);
      for (const seats of [[], [step.seat], others.slice(-1)]) {
        const twin = withOtherSecrets(game.clone(state), seats, random, { events: [], seats });
        same(game.view(twin, seats), game.view(state, seats));
        // The input stays legal only if its seat's secrets stay as they are.
        const coming = { events: step.events, seats };
        const acting = withOtherSecrets(game.clone(state), [...seats, step.seat], random, coming);
        if (JSON.stringify(acting) === JSON.stringify(state)) continue;
        compare(seats, acting, step);
        compared++;
      }
      const input = !step.revealed && otherSecretInput?.(state, step.seat, step.input, random);
      if (input) compare(others, state, { seat: step.seat, input });
    }
    return compared;
  },

  'content that is yet to be revealed reaches no guest'({ game, create, withOtherContent }, run) {
    const given = (one, state) => {
      const view = one.view(state, []);
      return { view, content: one.seating?.guestContent?.(run.setup, view) };
    };
    const sample = run.positions.filter((_position, index) => index % 10 === 0);
    for (const { snapshot } of sample) {
      const twin = create(withOtherContent(snapshot.state, run.setup));
      same(given(twin, snapshot.state), given(game, snapshot.state));
    }
    return sample.length;
  },

  'each input of a live match is undone to the hash before it'({ game }, run) {
    const match = Match.start(game, run.journal.header);
    const steps = run.steps.slice(0, 60);
    for (const { seat, input } of steps) commit(match, match.play(seat, input));
    for (const { seat, before } of steps.toReversed()) {
      const stored = patched(
        throughJson(match.snapshot),
        throughJson(match.log.rewindAt(match.log.standing.at(-1))),
      );
      assert.equal(JSON.stringify(stored), JSON.stringify(before));
      assert.equal(commit(match, match.undo(seat)).entry.hash, fingerprint(before));
    }
    return steps.length;
  },

  'undo restores the hash, and play goes on as before'({ game }, run, random) {
    const length = 2 + random.below(run.steps.length);
    const { seat, input, hash, after } = run.steps[length - 2];
    const match = resume(game, run, after, length);
    commit(match, match.undo(seat));
    assert.equal(fingerprint(match.snapshot), run.journal.entries[length - 2].hash);
    assert.equal(commit(match, match.play(seat, input)).entry.hash, hash);
    return 1;
  },

  'an imagined state fits the view and asks the same'({ game }, run, random) {
    for (const { seat, input, before } of run.steps) {
      const view = game.view(before.state, [seat]);
      const imagined = game.imagine(view, random);
      same(game.view(imagined, [seat]), view);
      same(game.prompts(imagined), game.prompts(before.state));
      assert.equal(game.check(imagined, seat, input), null);
    }
    return run.steps.length;
  },
};
