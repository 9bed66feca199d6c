import { Button } from "../../toolkit.js";
import { words } from "../state/words.js";

export function ShareButton() {
  return (
    <Button class="quiet" onClick={() => {}}>
      {words.value.page.share}
    </Button>
  );
}
