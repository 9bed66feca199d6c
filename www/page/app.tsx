// The page: its header, the open view, and whatever it has to remark on.

import type { FunctionComponent } from "preact";
import { IconButton, quote } from "../toolkit.js";
import { Growth } from "./compare/growth.js";
import { Race } from "./compare/race.js";
import { Header } from "./header.js";
import { Lesson } from "./learn/lesson.js";
import { TryIt } from "./practise/try.js";
import { MySolver } from "./solver/index.js";
import { LINK_NAMES, VIEWS, type View } from "./state/link.js";
import { isEmbed, type Remark, remarks, view } from "./state/state.js";
import { boardWords, words } from "./state/words.js";
import { MainBoard } from "./watch/main-board.js";
import { Worksheet } from "./worksheet/worksheet.js";

/** Watch and Predict have none of their own: they are the main board. */
const CONTENTS: Partial<Record<View, FunctionComponent>> = {
  lesson: Lesson,
  try: TryIt,
  worksheet: Worksheet,
  race: Race,
  growth: Growth,
  check: MySolver,
};

function wordingOf(remark: Remark): string {
  const { page } = words.value;
  if (remark.kind === "pinsDropped") return page.pinsDropped(remark);
  if (remark.kind === "mistakeDropped") return page.mistakeDropped;
  const text = quote(remark.text);
  return remark.kind === "unknownView"
    ? boardWords.value.notices.notAChoice({ name: "view", text, choices: VIEWS })
    : page.unknownSetting({ text, names: LINK_NAMES });
}

function Remarks() {
  const dismiss = () => {
    remarks.value = [];
  };
  return (
    <div class={remarks.value.length ? "toast remarks" : "unseen"}>
      <p role="alert">{remarks.value.map(wordingOf).join("\n")}</p>
      {remarks.value.length > 0 && (
        <IconButton icon="close" label={boardWords.value.controls.dismiss} onClick={dismiss} />
      )}
    </div>
  );
}

export function App() {
  const Content = CONTENTS[view.value];
  return (
    <>
      {!isEmbed.value && <Header />}
      <main>
        <MainBoard isHidden={Boolean(Content)} />
        {Content && <Content />}
        <Remarks />
      </main>
    </>
  );
}
