// The language picker, and Copy.

import {
  type Form,
  formsFor,
  type Language,
  type Listing,
  languagesFor,
  listing,
  textOf,
} from "../listings/index.js";
import { useStage } from "../model/stage.js";
import { copy } from "../widgets/deliver.js";
import { Select } from "../widgets/fields.js";
import { useSignalFor } from "../widgets/hooks.js";
import { Menu, MenuItem } from "../widgets/menu.js";

const LANGUAGE_NAMES: Record<Language, string> = {
  python: "Python",
  java: "Java",
  cpp: "C++",
  javascript: "JavaScript",
  rust: "Rust",
};

export function CodeTools({ program }: { program: Listing }) {
  const { set, words, player } = useStage();
  const { code, controls } = words.value;
  const { setup, language } = program;
  const languages = languagesFor(setup.algorithm);
  const copied = useSignalFor<Form | null>(null, [program]);
  const take = async (form: Form) => {
    copied.value = null;
    if (await copy(textOf(listing(setup, language, form), code.remarks))) copied.value = form;
    else player.notice.value = code.copyBlocked;
  };
  return (
    <>
      <span class="copied" role="status">
        {copied.value && controls.copied}
      </span>
      <Select
        label={code.language}
        value={language}
        choices={languages.map((name) => [name, LANGUAGE_NAMES[name]] as const)}
        disabled={languages.length < 2}
        onChange={(chosen) => set({ language: chosen })}
      />
      <Menu label={controls.copy}>
        {formsFor(setup.algorithm).map((form) => (
          <MenuItem key={form} label={code.forms[form]} onClick={() => take(form)} />
        ))}
      </Menu>
    </>
  );
}
