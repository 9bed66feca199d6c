// Where other people can open this page.

import { computed } from "@preact/signals";
import { kept } from "../../state/kept.js";

const HERE = location.href.split("#")[0] as string;
const IS_SERVED = location.protocol.startsWith("http");

/** Whether only this computer can open the page, so that the sharer must say where it is hosted. */
export const IS_LOCAL = !IS_SERVED || /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

export const typedHost = kept("share host", "", "localStorage");

/** An address as people type it. Unless it names a page it is a folder, in which the script is sought. */
function readHost(text: string): string | undefined {
  if (!/^(https?:\/\/[^\s/?#@]+|[^\s/?#@:]+\.[^\s/?#@]+)([/?#]|$)/i.test(text)) return undefined;
  try {
    const url = new URL(/^https?:/i.test(text) ? text : `https://${text}`);
    if (!/(\/|\.(x?html?|php|aspx?))$/i.test(url.pathname)) url.pathname += "/";
    return url.href.split("#")[0];
  } catch {
    return undefined;
  }
}

const typed = computed(() => (IS_LOCAL ? typedHost.value.trim() : ""));

/** Undefined on disk, until a host has been named. */
export const hostedUrl = computed(() => (typed.value ? readHost(typed.value) : IS_SERVED ? HERE : undefined));
export const isHostWrong = computed(() => Boolean(typed.value) && !hostedUrl.value);
/** With no host, a link still works on this computer. */
export const pageUrl = computed(() => hostedUrl.value ?? HERE);
