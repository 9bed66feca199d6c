// Sharing a still picture: the board, the tree or a strip of the dry run.

import {
  Button,
  Complaint,
  explain,
  Field,
  IconButton,
  type StepName,
  TextField,
  travel,
  unlessAborted,
  useSignalFor,
  useSlot,
} from "../../../toolkit.js";
import { boardWords, words } from "../../state/words.js";
import { type Choices, type Draft, fileName } from "../draft.js";
import { Pick, RangeFields, save, ThemeField } from "../fields.js";
import { Layout } from "../layout.js";
import { readTypedStep } from "../range.js";
import { hasTree, isRanged } from "./span.js";
import { dataUrlOf, pngOf, useStill } from "./stills.js";

const BOARD_SIZE = 480;

function StepField({ draft: { subject, choices, choose, tasks } }: { draft: Draft }) {
  const { controls } = boardWords.value;
  const { source } = subject;
  const [fault, slot] = [useSignalFor("", [choices.step]), useSlot([])];
  const go = async (step: StepName | Complaint) => {
    const problem =
      step instanceof Complaint
        ? step.problem
        : await unlessAborted(
            tasks.run(slot, "seeking", (task) => travel(source, step, controls.step, task)),
          );
    fault.value = problem ? explain(problem, boardWords.peek()) : "";
    if (problem === null) choose({ step: source.step });
  };
  const by = (steps: number) => () =>
    typeof choices.step === "number" &&
    go(Math.min(Math.max(choices.step + steps, 0), source.whole?.steps ?? Infinity));
  return (
    <div>
      <div class="bound">
        <Field label={controls.step}>
          <TextField
            label={controls.step}
            value={`${choices.step}`}
            onEnter={(text) => go(readTypedStep(controls.step, text))}
          />
        </Field>
        <IconButton icon="back" label={controls.back} onClick={by(-1)} />
        <IconButton icon="forward" label={controls.forward} onClick={by(1)} />
      </div>
      <p class="fault two-lines" role="alert">
        {fault}
      </p>
    </div>
  );
}

function kindsOf(draft: Draft): Choices["picture"][] {
  if (draft.subject.isPosition) return ["board"];
  if (!hasTree(draft)) return ["board", "strip"];
  return draft.subject.source.openEnded
    ? ["board", "tree", "strip"]
    : ["board", "tree", "wholeTree", "strip"];
}

export function StillPane({ draft }: { draft: Draft }) {
  const { share } = words.value;
  const { picture } = draft.choices;
  const still = useStill(draft, picture, BOARD_SIZE);
  const savePng = async () => {
    const png = still && (await pngOf(still).catch(() => null));
    if (png) save(draft, fileName(draft, `${still.detail}.png`), png);
    else draft.outcome.value = share.noPng;
  };
  const saveSvg = () =>
    still &&
    save(draft, fileName(draft, `${still.detail}.svg`), new Blob([still.svg], { type: "image/svg+xml" }));
  const options = (
    <>
      <div class="pair">
        <Pick
          draft={draft}
          name="picture"
          label={share.shows}
          choices={kindsOf(draft).map((kind) => [kind, share.pictures[kind]])}
        />
        <ThemeField draft={draft} />
      </div>
      {picture === "strip" ? (
        <RangeFields draft={draft} blank={isRanged(draft) ? undefined : still?.span} />
      ) : (
        picture !== "wholeTree" && !draft.subject.isPosition && <StepField draft={draft} />
      )}
      <Field label={share.altText}>
        <textarea aria-label={share.altText} rows={3} readOnly value={still?.alt ?? ""} />
      </Field>
    </>
  );
  return (
    <Layout
      draft={draft}
      preview={still && <img src={dataUrlOf(still)} alt={still.alt} />}
      summary={still === null ? share.noTree : (still?.remark ?? "")}
      options={options}
    >
      <div class="row">
        <Button class="primary" isIdle={!still} onClick={savePng}>
          {share.savePng}
        </Button>
        <Button isIdle={!still} onClick={saveSvg}>
          {share.saveSvg}
        </Button>
      </div>
    </Layout>
  );
}
