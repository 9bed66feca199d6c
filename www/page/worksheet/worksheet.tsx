// Tasks to do on paper, with their key.

import { computed } from "@preact/signals";
import { Button, Checkbox, readChoice, setupOf, TRAITS } from "../../toolkit.js";
import { option } from "../state/option.js";
import { goTo, settings } from "../state/state.js";
import { names, words } from "../state/words.js";
import { LinkFaults } from "../widgets/link-faults.js";
import { Method, Puzzle } from "../widgets/puzzle.js";
import { Scroller } from "../widgets/scroller.js";
import { ViewTabs } from "../widgets/view-tabs.js";
import { Domains, DryRun, type PartProps, Repairs, SearchTree } from "./parts.js";
import { tasksOf, WIDEST } from "./tasks.js";

const EXTRAS = ["tree", "domains", "key"] as const;
type Extra = (typeof EXTRAS)[number];

const readYes = (name: string, text: string) => readChoice(name, text || "yes", ["yes", "no"]) === "yes";
const OPTIONS = {
  tree: option("tree", readYes, () => true),
  domains: option("domains", readYes, () => false),
  key: option("key", readYes, () => true),
};

const tasks = computed(() => tasksOf(setupOf(settings.value), settings.value.labels));

function isOffered(extra: Extra): boolean {
  const { setup, tree } = tasks.value;
  if (extra === "domains") return TRAITS[setup.algorithm].looksAhead && setup.n <= WIDEST;
  return extra === "key" || tree !== null;
}

const has = (extra: Extra) => isOffered(extra) && OPTIONS[extra].chosen.value;

function whyNotOffered(): string | false {
  const [{ n, algorithm }, { omitted }] = [tasks.value.setup, words.value.worksheet];
  if (TRAITS[algorithm].local) return omitted.local;
  return n > WIDEST ? omitted.wide({ most: WIDEST }) : !TRAITS[algorithm].looksAhead && omitted.noDomains;
}

/** All that a student must know to get the same answers as the key. */
function Brief() {
  const { worksheet: say, algorithms, mistakeEffects } = words.value;
  const { n, algorithm, by, until, pins, mistake } = tasks.value.setup;
  const squares = pins.map(names.value.brief).map((name) => (name.includes(",") ? `(${name})` : name));
  const { local, inOrder } = TRAITS[algorithm];
  const rules = [
    ...(local ? [] : [say.order[by], (inOrder ? say.inOrder : say.ties)[by], say.until[until]]),
    pins.length > 0 && say.pins({ squares, count: pins.length }),
  ];
  return (
    <>
      <p>
        <b>{say.method({ method: algorithms[algorithm].name, n })}</b> {algorithms[algorithm].idea}{" "}
        {rules.filter(Boolean).join(" ")}
      </p>
      {mistake && <p class="bug">{say.bug({ effect: mistakeEffects[mistake] })}</p>}
    </>
  );
}

function Sheet(props: PartProps) {
  const say = words.value.worksheet;
  return (
    <article class="paper">
      <header>
        <h2>{props.isKey ? say.keyTitle : say.title}</h2>
        {!props.isKey && (
          <p>
            {say.name} <span class="blank" />
          </p>
        )}
      </header>
      <Brief />
      {TRAITS[props.tasks.setup.algorithm].local ? <Repairs {...props} /> : <DryRun {...props} />}
      {has("domains") && <Domains {...props} />}
      {has("tree") && <SearchTree {...props} />}
    </article>
  );
}

export function Worksheet() {
  const say = words.value.worksheet;
  return (
    <Scroller name="worksheet">
      <div class="aside">
        <ViewTabs />
        <Puzzle />
        <Method />
        <LinkFaults options={Object.values(OPTIONS)} />
        <div class="extras">
          {EXTRAS.map((extra) => (
            <Checkbox
              key={extra}
              label={say.options[extra]}
              checked={has(extra)}
              disabled={!isOffered(extra)}
              onChange={(isOn) => goTo({ [extra]: isOn ? "yes" : "no" })}
            />
          ))}
        </div>
        <Button class="primary" onClick={() => print()}>
          {say.print}
        </Button>
        <p class="note">{whyNotOffered()}</p>
      </div>
      <div class="papers">
        <Sheet tasks={tasks.value} isKey={false} />
        {has("key") && <Sheet tasks={tasks.value} isKey />}
      </div>
    </Scroller>
  );
}
