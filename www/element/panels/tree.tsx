// The search tree, which pans, zooms, and takes the search to any node.

import { useComputed } from "@preact/signals";
import { TRAITS } from "../../engine/definitions.js";
import { WHOLE_TREE } from "../../engine/tree.js";
import { useStage } from "../model/stage.js";
import { classes } from "../widgets/classes.js";
import { Button, Checkbox } from "../widgets/fields.js";
import { Fresh } from "../widgets/fresh.js";
import { IconButton } from "../widgets/icons.js";
import { Menu } from "../widgets/menu.js";
import { useTreeGestures } from "./tree-gestures.js";
import { pruningOf } from "./tree-pruning.js";
import { type TreeControl, useTreeView } from "./tree-view.js";

/** On a wider board the counts need another line. */
const WIDEST_BRIEF = 12;

function Tools({ tree }: { tree: TreeControl }) {
  const words = useStage().words.value.tree;
  const { chosen, numbers, view } = tree;
  const isZoomed = useComputed(() => (view.value?.camera.zoom ?? 1) > 1).value;
  const isCountable = useComputed(() => Boolean(view.value?.countable)).value;
  const toggle = () => {
    chosen.value = chosen.value ? null : WHOLE_TREE;
  };
  const show = (changes: Partial<typeof numbers.value>) => {
    numbers.value = { ...numbers.value, ...changes };
  };
  return (
    <div class="tree-tools">
      <Button class="quiet" isIdle={!chosen.value && !isZoomed} onClick={toggle}>
        {chosen.value ? words.follow : words.whole}
      </Button>
      <IconButton icon="minus" label={words.zoomOut} onClick={() => tree.zoom(1 / 3)} />
      <IconButton icon="plus" label={words.zoomIn} onClick={() => tree.zoom(3)} />
      <Menu label={words.numbers}>
        <Checkbox label={words.order} checked={numbers.value.order} onChange={(order) => show({ order })} />
        <Checkbox
          label={words.counts}
          checked={numbers.value.counts && isCountable}
          disabled={!isCountable}
          title={isCountable ? undefined : words.uncounted}
          onChange={(counts) => show({ counts })}
        />
      </Menu>
    </div>
  );
}

function Note({ tree }: { tree: TreeControl }) {
  const { words, moment, setup, player } = useStage();
  const { key, skips, ruledOut } = words.value.tree;
  const style = useComputed(() => tree.view.value?.style).value;
  const hasStubs = useComputed(() => tree.view.value?.stubs).value;
  const search = setup.value;
  // A buggy search rules out real solutions too.
  const isCounted = search && !search.mistake && !TRAITS[search.algorithm].local;
  const pruning = isCounted ? pruningOf(moment.value) : null;
  const isMeasuring = !player.whole.value && !player.source.value.openEnded;
  const crosses = hasStubs ? key.refusals : key.deadEnds;
  const reading =
    style === "path" ? key[isMeasuring ? "measuring" : "path"] : style === "bands" ? key.bands : crosses;
  return (
    <p
      class={classes("note tree-note scrolls", { huge: moment.value.n > WIDEST_BRIEF })}
      tabIndex={moment.value.n > WIDEST_BRIEF ? 0 : undefined}
    >
      {pruning?.cut && style !== "bands" ? <b>{skips({ boards: pruning.cut })}</b> : <span>{reading}</span>}
      {pruning && (
        <Fresh
          key={`${pruning.cut} ${reading}`}
          text={` ${ruledOut({ boards: pruning.ruledOut, all: pruning.all })}`}
        />
      )}
    </p>
  );
}

function Tree() {
  const { words, controls, setup } = useStage();
  const tree = useTreeView();
  const gestures = useTreeGestures(tree);
  const isMissing = useComputed(() => tree.view.value === undefined).value;
  const isPath = useComputed(() => tree.view.value?.style === "path").value;
  const { howTo, picture, none } = words.value.tree;
  const manner =
    controls.value === "none"
      ? { role: "img" as const, "aria-label": picture }
      : { role: "application" as const, "aria-label": howTo, tabIndex: 0, ...gestures };
  return (
    <>
      {isMissing && <p class="note empty">{none[setup.value ? "local" : "recording"]}</p>}
      <div class="tree-view" hidden={isMissing} {...manner}>
        <canvas ref={tree.ref} />
      </div>
      {!isMissing && !isPath && controls.value === "full" && <Tools tree={tree} />}
      {!isMissing && <Note tree={tree} />}
    </>
  );
}

export function TreePanel() {
  const { words, isPosition } = useStage();
  return isPosition.value ? <p class="note empty">{words.value.tree.none.position}</p> : <Tree />;
}
