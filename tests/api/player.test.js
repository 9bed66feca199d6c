import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { importSource } from "../support/source.js";

const { Playback, Player, Source } = await importSource(
  "player/player.ts",
  "player/playback.ts",
  "engine/source.ts",
);

/** A player, the events of its playback, and `run`, which gives it frames for some seconds. */
function rig(options, { start = 0, end = null, ...pacing } = {}) {
  const events = [];
  const player = new Player(Source.search(options));
  const playback = new Playback(player, (event) => events.push(event));
  player.setRange(start, end);
  let now = 0;
  const tick = () => player.playing.value && playback.tick(now, { speed: 3, ...pacing });
  const run = async (seconds, hertz = 60) => {
    const steps = [];
    await settled();
    tick();
    for (let frame = 0; frame < Math.max(seconds * hertz, 1); frame++) {
      now += 1000 / hertz;
      tick();
      await settled();
      if (steps.at(-1) !== player.step.value) steps.push(player.step.value);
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
      assert.ok(Math.abs(player.step.value - speed * 10) <= 1, `${player.step} at ${speed}/s, ${hertz} Hz`);
    }
  }
});

test("ten minutes without a frame are not made up for", async () => {
  const { player, run } = rig({ n: 8 });
  player.play();
  await run(600, 1 / 600);
  await run(1);
  assert.ok(player.step.value <= 4);
});

test("playing to the end pauses and ends once, and playing again starts over", async () => {
  const { player, events, run } = rig({ n: 4 }, { speed: 60 });
  for (let press = 0; press < 20; press++) player.play();
  await run(3);
  assert.deepEqual(
    [events, player.playing.value, player.step.value],
    [["solution", "solution", "ended"], false, 78],
  );
  player.play();
  assert.equal(player.step.value, 0);
});

test("slow playback rests on a solution, and then goes on", async () => {
  const { player, run } = rig({ n: 4 }, { speed: 10, start: 30 });
  player.play();
  assert.equal((await run(1)).at(-1), 31);
  assert.ok((await run(1)).at(-1) > 35);
});

test("a loop covers its range again and again, and never ends", async () => {
  const { player, events, run } = rig({ n: 4 }, { speed: 10, start: 5, end: 8, loop: true });
  player.play();
  assert.deepEqual((await run(4)).slice(0, 9), [5, 6, 7, 8, 5, 6, 7, 8, 5]);
  assert.deepEqual(events, []);
});

test("playback and stepping stop at the ends of the range", async () => {
  const { player, run } = rig({ n: 4 }, { speed: Infinity, start: 5, end: 20 });
  player.play();
  await run(1);
  player.stepBy(1);
  assert.equal(player.step.value, 20);
  player.nextSolution();
  await settled();
  assert.equal(player.notice.value.kind, "noLaterSolution");
  player.toStart();
  player.stepBy(-1);
  await settled();
  assert.deepEqual([player.step.value, player.notice.value], [5, null]);
});

test("steps have names, and one that the search lacks is said to be missing", async () => {
  const { player } = rig({ n: 4 });
  await player.setRange("placement 2", "solution 1");
  assert.deepEqual(player.range.value, { start: 4, end: 31, setbacks: [] });
  assert.deepEqual([await player.seek("end"), player.step.value], [null, 78]);
  assert.equal((await player.seek("solution 3")).kind, "noSuchStep");
  await player.setRange(0, "solution 3");
  assert.deepEqual(player.range.value.setbacks, [{ kind: "noSuchStep", name: "end", text: "solution 3" }]);
  assert.equal((await rig({ n: 32 }).player.seek("end")).kind, "openEnded");
});

test("it can pause at each solution, at any speed", async () => {
  for (const speed of [100, Infinity]) {
    const { player, run } = rig({ n: 4 }, { speed, pausesAtSolutions: true });
    for (const number of [1, 2]) {
      player.play();
      await run(1);
      const { event, solutions } = player.snapshot.value;
      assert.deepEqual([event.kind, solutions, player.playing.value], ["solution", number, false]);
    }
  }
});

test("a notice goes as soon as the search moves on", async () => {
  const { player, run } = rig({ n: 4 });
  player.play();
  player.previousSolution();
  assert.equal(player.notice.value.kind, "noEarlierSolution");
  await run(1);
  assert.equal(player.notice.value, null);
});

test("a step replaces a trip to the end, and the measuring goes on", async () => {
  const { player } = rig({ n: 15 });
  const measuring = player.measure();
  player.toEnd();
  player.stepBy(1);
  await measuring;
  assert.deepEqual([player.step.value, player.whole.value.solutions], [1, 2_279_184]);
});

test("work on a source that has been replaced ends quietly", async () => {
  const { player } = rig({ n: 4 });
  for (const begin of [
    () => player.measure(),
    () => player.jump("end"),
    () => player.jump(999),
    () => player.go({ to: "solution", value: 9 }),
    () => player.setRange("solution 1", null),
  ]) {
    const working = begin();
    player.load(Source.search({ n: 4 }));
    await working;
    assert.deepEqual(
      [player.step.value, player.notice.value, player.first.value],
      [0, null, 0],
      String(begin),
    );
  }
});
