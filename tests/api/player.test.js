import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { importSource } from "../support/source.js";

const { Player, Source } = await importSource("player/player.ts", "engine/source.ts");

/** A player, the events it has emitted, and `run`, which gives it frames for some seconds. */
function rig(options, settings = {}) {
  const events = [];
  const player = Object.assign(
    new Player(Source.search(options), (event) => event === "change" || events.push(event)),
    settings,
  );
  let now = 0;
  const run = async (seconds, hertz = 60) => {
    const steps = [];
    player.tick(now);
    for (let frame = 0; frame < Math.max(seconds * hertz, 1); frame++) {
      now += 1000 / hertz;
      player.tick(now);
      await settled();
      if (steps.at(-1) !== player.source.step) steps.push(player.source.step);
    }
    return steps;
  };
  return { player, events, run };
}

test("the rate is the same at 30, 60 and 144 Hz", async () => {
  for (const speed of [0.5, 3, 100]) {
    for (const hertz of [30, 60, 144]) {
      const { player, run } = rig({ n: 8 }, { speed });
      player.play();
      await run(10, hertz);
      assert.ok(
        Math.abs(player.source.step - speed * 10) <= 1,
        `${player.source.step} at ${speed}/s, ${hertz} Hz`,
      );
    }
  }
});

test("ten minutes without a frame are not made up for", async () => {
  const { player, run } = rig({ n: 8 });
  player.play();
  await run(600, 1 / 600);
  await run(1);
  assert.ok(player.source.step <= 4);
});

test("playing to the end pauses and ends once, and playing again starts over", async () => {
  const { player, events, run } = rig({ n: 4 }, { speed: 60 });
  for (let press = 0; press < 20; press++) player.play();
  await run(3);
  assert.deepEqual(events, ["play", "solution", "solution", "pause", "ended"]);
  assert.equal(player.source.step, 78);
  player.play();
  assert.equal(player.source.step, 0);
});

test("a loop covers its range again and again, and never ends", async () => {
  const { player, events, run } = rig({ n: 4 }, { speed: 10, start: 5, end: 8, loop: true });
  player.play();
  assert.deepEqual((await run(4)).slice(0, 9), [5, 6, 7, 8, 5, 6, 7, 8, 5]);
  assert.deepEqual(events, ["play"]);
});

test("playback and stepping stop at the ends of the range", async () => {
  const { player, run } = rig({ n: 4 }, { speed: Number.POSITIVE_INFINITY, start: 5, end: 20 });
  player.play();
  await run(1);
  player.stepBy(1);
  assert.equal(player.source.step, 20);
  player.nextSolution();
  await settled();
  assert.match(player.notice, /no later solution/);
  player.toStart();
  player.stepBy(-1);
  await settled();
  assert.deepEqual([player.source.step, player.notice], [5, ""]);
});

test("it can pause at each solution, at any speed", async () => {
  for (const speed of [100, Number.POSITIVE_INFINITY]) {
    const { player, run } = rig({ n: 4 }, { speed, pauseAtSolutions: true });
    for (const number of [1, 2]) {
      player.play();
      await run(1);
      const { event, solutions } = player.source.snapshot();
      assert.deepEqual([event.kind, solutions, player.playing], ["solution", number, false]);
    }
  }
});

test("a notice outlasts playback, until the next request", async () => {
  const { player, run } = rig({ n: 4 });
  player.toStart();
  player.play();
  player.tell("Look here.");
  await run(2);
  assert.equal(player.notice, "Look here.");
  player.stepBy(1);
  assert.equal(player.notice, "");
});

test("a later move replaces a trip to the end that is still measuring", async () => {
  const { player } = rig({ n: 15 });
  const ending = player.toEnd();
  player.stepBy(1);
  await ending;
  assert.equal(player.source.step, 1);
});

test("a refused seek leaves the one under way alone", async () => {
  const { player } = rig({ n: 20 });
  const seeking = player.seek(30_000_000);
  await assert.rejects(player.seek(-1), /step/);
  await seeking;
  assert.equal(player.source.step, 30_000_000);
});

test("work on a source that has been replaced ends quietly", async () => {
  const { player } = rig({ n: 4 });
  for (const begin of [
    () => player.measure(),
    () => player.toEnd(),
    () => player.attempt(player.seek(999)),
    () => player.go({ to: "solution", value: 9 }, "None."),
  ]) {
    const working = begin();
    player.load(Source.search({ n: 4 }));
    await working;
    assert.deepEqual([player.source.step, player.notice], [0, ""], String(begin));
  }
});
