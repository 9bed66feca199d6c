// Each part of a worksheet, as the task or as its answer.

import { indicesIn, type Moment, range, type Setup, type Snapshot, TRAITS } from "../../toolkit.js";
import { settings } from "../state/state.js";
import { boardWords, names, words } from "../state/words.js";
import type { Move, Tasks } from "./tasks.js";

export interface PartProps {
  tasks: Tasks;
  isKey: boolean;
}

function Picture({ svg, alt }: { svg: string; alt: string }) {
  return <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={alt} />;
}

const Blank = () => <span class="blank" />;

const queensOf = ({ snapshot }: Moment) =>
  snapshot.queens.map(names.value.square).join("; ") || boardWords.value.caption.emptyBoard;

/** The label of a square along a line. */
const along = ({ by }: Setup, index: number) => names.value.line(by === "rows" ? "columns" : "rows", index);

/** Wider boards need more of the page. */
const boardsAcross = ({ n }: Setup) => ({ "--across": n <= 8 ? 4 : n <= 16 ? 3 : 2 });

export function DryRun({ tasks: { setup, moves, blankBoard }, isKey }: PartProps) {
  const { dryRun } = words.value.worksheet;
  const answer = ({ kind, number, square }: Move) =>
    dryRun[kind]({ move: number, square: names.value.brief(square) });
  return (
    <section>
      <h3>{dryRun.title}</h3>
      <p>
        {moves.length ? dryRun.task({ count: moves.length }) : dryRun.none}{" "}
        {moves.length > 0 && settings.value.labels !== "chess" && dryRun.naming}
      </p>
      <div class="boards" style={boardsAcross(setup)}>
        {moves.map((move) => (
          <figure key={move.number}>
            <Picture
              svg={isKey ? move.picture : blankBoard}
              alt={isKey ? queensOf(move.moment) : dryRun.blank}
            />
            <figcaption>
              {isKey ? answer(move) : `${move.number}.`}
              {!isKey && <Blank />}
            </figcaption>
          </figure>
        ))}
      </div>
    </section>
  );
}

function Repair({ move: { moment, picture }, setup, isKey }: { move: Move; setup: Setup; isKey: boolean }) {
  const { line, counts } = moment.conflicts as NonNullable<Moment["conflicts"]>;
  return (
    <figure>
      <Picture svg={picture} alt={queensOf(moment)} />
      <figcaption>
        {words.value.worksheet.repairs.line({ by: setup.by, line: names.value.line(setup.by, line) })}
      </figcaption>
      <div class="attackers">
        {counts.map((count, index) => (
          <div key={index}>
            {along(setup, index)}
            <span>{isKey && (count === Math.min(...counts) ? <b>{count}</b> : count)}</span>
          </div>
        ))}
      </div>
    </figure>
  );
}

export function Repairs({ tasks: { setup, moves }, isKey }: PartProps) {
  const { repairs } = words.value.worksheet;
  return (
    <section>
      <h3>{repairs.title}</h3>
      <p>{moves.length ? repairs.task : repairs.none}</p>
      <div class="boards" style={{ "--across": setup.n <= 8 ? 3 : setup.n <= 16 ? 2 : 1 }}>
        {moves.map((move) => (
          <Repair key={move.number} move={move} setup={setup} isKey={isKey} />
        ))}
      </div>
    </section>
  );
}

function totalsOf({ placed, solutions, falseSolutions }: Snapshot, { mistake }: Setup): [string, number][] {
  const { totals } = words.value.worksheet.tree;
  const found: [string, number][] = mistake
    ? [
        [totals.claims, solutions],
        [totals.trueClaims, solutions - falseSolutions],
      ]
    : [[totals.solutions, solutions]];
  return [[totals.placed, placed], ...found];
}

export function SearchTree({ tasks: { setup, tree }, isKey }: PartProps) {
  const say = words.value.worksheet.tree;
  if (!tree) return null;
  const title = tree.end ? say.whole : say.branch;
  return (
    <section class="whole tree">
      <h3>{title}</h3>
      <p>
        {setup.mistake ? say.buggyTask : say.task} {isKey && TRAITS[setup.algorithm].rejects && say.refused}
      </p>
      <Picture svg={isKey ? tree.key : tree.blank} alt={title} />
      <div class="totals">
        {tree.end &&
          totalsOf(tree.end, setup).map(([name, count]) => (
            <p key={name}>
              {name} {isKey ? <b>{count}</b> : <Blank />}
            </p>
          ))}
      </div>
    </section>
  );
}

function DomainCells({ moment, setup }: { moment: Moment; setup: Setup }) {
  const say = words.value.worksheet.domains;
  const filled = moment.snapshot.queens.map(({ row, col }) => (setup.by === "rows" ? row : col));
  const domains = (moment.domains ?? []).map((mask, line) =>
    filled.includes(line) ? null : indicesIn(mask, setup.n),
  );
  // Only a search that ends with no empty domain ends the same whatever the order of its checks.
  if (setup.algorithm === "arc-consistency" && domains.some((domain) => domain?.length === 0))
    return <td colSpan={setup.n}>{say.wipeOut}</td>;
  return (
    <>
      {domains.map((domain, line) => (
        <td key={line}>
          {domain ? domain.map((index) => along(setup, index)).join(" ") || "∅" : <b>{say.queen}</b>}
        </td>
      ))}
    </>
  );
}

export function Domains({ tasks: { setup, start, moves }, isKey }: PartProps) {
  const { domains: say, repairs } = words.value.worksheet;
  const [{ by }, lines] = [setup, range(setup.n)];
  const placements = moves.filter(({ kind }) => kind === "place");
  const rows = [
    [say.start, start] as const,
    ...placements.map(({ number, moment }) => [say.after({ move: number }), moment] as const),
  ];
  return (
    <section class="whole">
      <h3>{say.title}</h3>
      <p>{say.task[by]}</p>
      <table>
        <thead>
          <tr>
            <td />
            {lines.map((line) => (
              <th key={line} scope="col">
                {repairs.line({ by, line: names.value.line(by, line) })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([when, moment]) => (
            <tr key={when}>
              <th scope="row">{when}</th>
              {isKey ? <DomainCells moment={moment} setup={setup} /> : lines.map((line) => <td key={line} />)}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
