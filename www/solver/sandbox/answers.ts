// Judges pasted answers in the worker, since reading many boards takes longer than a frame.

import type { Verdict } from "../verdict.js";
import { Ended, Sandbox } from "./frame.js";

/** Kept from one keystroke to the next, unless it is still busy with the last. */
let kept: Sandbox | undefined;

export async function judgeAnswers(text: string, n?: number, signal?: AbortSignal): Promise<Verdict> {
  signal?.throwIfAborted();
  const sandbox = kept?.isOpen ? kept : new Sandbox();
  kept = sandbox;
  const close = () => sandbox.close();
  signal?.addEventListener("abort", close);
  try {
    return await sandbox.ask({ kind: "answers", text, n });
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof Ended) return { kind: "unknown", reason: "unreadable" };
    throw error;
  } finally {
    signal?.removeEventListener("abort", close);
  }
}
