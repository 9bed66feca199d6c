import { useSignal } from "@preact/signals";
import { useStage } from "./model/stage.js";
import { explain } from "./settings/problems.js";
import { IconButton } from "./widgets/icons.js";

/** What is wrong with the attributes, and why the last request did nothing. It floats, so that nothing moves. */
export function Message() {
  const { problems, player, words } = useStage();
  const dismissed = useSignal("");
  const notice = player.notice.value;
  const standing = problems.value.map((problem) => explain(problem, words.value)).join("\n");
  const passing = notice && (typeof notice === "string" ? notice : explain(notice, words.value));
  const text = [standing !== dismissed.value && standing, passing].filter(Boolean).join("\n");
  const dismiss = () => {
    dismissed.value = standing;
    player.notice.value = null;
  };
  return (
    <div class={text ? "toast" : "unseen"}>
      <p class="message" part="message" role="alert">
        {text}
      </p>
      {text && <IconButton icon="close" label={words.value.controls.dismiss} onClick={dismiss} />}
    </div>
  );
}
