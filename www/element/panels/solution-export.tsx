// Counting the solutions, and taking them away.

import { count } from "../../engine/count.js";
import { LIMITS } from "../../engine/definitions.js";
import type { Setup } from "../../engine/options.js";
import { unlessAborted } from "../../player/tasks.js";
import { useStage } from "../model/stage.js";
import { copy, download } from "../widgets/deliver.js";
import { Button } from "../widgets/fields.js";
import { useSlot } from "../widgets/hooks.js";
import { Menu, MenuItem } from "../widgets/menu.js";
import { formatSolution, joinSolutions, type Solution, visitSolutions } from "./solution-list.js";

const MOST_EXPORTED = 100_000;

interface Props {
  /** One of each family, if that is what is on show. */
  leaders: Solution[] | undefined;
  report(sentence: string): void;
}

export function SolutionExport({ leaders, report }: Props) {
  const { player, words } = useStage();
  const { solutions, controls } = words.value;
  const source = player.source.value;
  const setup = source.setup as Setup;
  const slot = useSlot([source]);

  const countAll = async () => {
    const counts = await unlessAborted(player.tasks.run(slot, "counting", (task) => count(setup, task)));
    if (counts)
      report(
        counts.unique === null
          ? solutions.counted({ count: counts.total })
          : solutions.countedUnique({ count: counts.total, unique: counts.unique }),
      );
  };
  const take =
    (asJson: boolean, deliver: (text: Promise<string>, boards: string[]) => Promise<string>) => async () => {
      const boards: string[] = [];
      const add = (solution: Solution) => boards.push(formatSolution(solution, asJson));
      const text = player.tasks.run(slot, "finding", async (task) => {
        if (leaders) leaders.forEach(add);
        else await visitSolutions(source, 1, MOST_EXPORTED, task, add);
        return joinSolutions(boards, asJson);
      });
      const outcome = await unlessAborted(deliver(text, boards));
      const isShort = !leaders && (boards.length === MOST_EXPORTED || !source.whole);
      if (outcome) report(isShort ? `${outcome} ${solutions.cutShort({ count: boards.length })}` : outcome);
    };
  const toClipboard = async (text: Promise<string>, boards: string[]) =>
    (await copy(text)) ? solutions.copied({ count: boards.length }) : controls.clipboardBlocked;
  const toFile = (extension: string) => async (text: Promise<string>) =>
    download(
      `queens-${setup.n}${leaders ? "-unique" : ""}.${extension}`,
      new Blob([await text]),
      words.value,
    );
  return (
    <>
      {setup.n - setup.pins.length <= LIMITS.countRows && (
        <Button class="quiet" onClick={countAll}>
          {solutions.countAll}
        </Button>
      )}
      <Menu label={solutions.take} class="upward">
        <MenuItem label={solutions.copyText} onClick={take(false, toClipboard)} />
        <MenuItem label={solutions.copyJson} onClick={take(true, toClipboard)} />
        <MenuItem label={solutions.saveText} onClick={take(false, toFile("txt"))} />
        <MenuItem label={solutions.saveJson} onClick={take(true, toFile("json"))} />
      </Menu>
    </>
  );
}
