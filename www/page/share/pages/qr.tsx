import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { Dialog } from "../../../toolkit.js";
import { boardWords, words } from "../../state/words.js";

/** Bytes in the largest code. */
const CAPACITY = 2953;

/** Black on white in either theme, since not every camera reads the reverse. */
function Code({ link }: { link: string }) {
  const { data, size } = useMemo(() => encode(link, { border: 4 }), [link]);
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={words.value.share.qr}>
      <path d={modules.join("")} />
    </svg>
  );
}

/** A click makes it large enough for a room to scan. */
export function QrCode({ link }: { link: string }) {
  const { share } = words.value;
  const isLarge = useSignal(false);
  const show = (large: boolean) => () => {
    isLarge.value = large;
  };
  if (link.length > CAPACITY) return <p class="note">{share.tooLongForQr}</p>;
  return (
    <>
      <button type="button" aria-label={share.enlargeQr} title={share.enlargeQr} onClick={show(true)}>
        <Code link={link} />
      </button>
      {isLarge.value && (
        <Dialog
          class="large-qr"
          title={share.qr}
          closeLabel={boardWords.value.controls.close}
          onClose={show(false)}
        >
          <Code link={link} />
        </Dialog>
      )}
    </>
  );
}
