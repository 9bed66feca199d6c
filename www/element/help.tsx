import { useStage } from "./model/stage.js";
import { Dialog } from "./widgets/dialog.js";

export function Help() {
  const { isHelpOpen, words } = useStage();
  if (!isHelpOpen.value) return null;
  const { help, controls } = words.value;
  const keys = [
    [help.space, `${controls.play} / ${controls.pause}`],
    ["→, Page Down", controls.forward],
    ["←, Page Up", controls.back],
    ["Home", controls.start],
    ["End", controls.end],
    ["]", controls.nextSolution],
    ["[", controls.previousSolution],
    ["D", controls.nextDeadEnd],
    ["+, −", controls.speed],
    ["F", controls.fullScreen],
  ];
  const close = () => {
    isHelpOpen.value = false;
  };
  const list = (sentences: object) => (
    <ul>
      {Object.values(sentences).map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
  return (
    <Dialog class="help" title={controls.help} closeLabel={controls.close} onClose={close}>
      <div>
        <h3>{help.board}</h3>
        {list(help.marks)}
        <h3>{help.counters}</h3>
        {list(help.meanings)}
      </div>
      <div>
        <h3>{help.keys}</h3>
        <dl>
          {keys.map(([key, meaning]) => (
            <div key={key}>
              <dt>{key}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </div>
    </Dialog>
  );
}
