// The checker of programs for Li Hang's conventions. bundles.mjs bundles this, and then runs it.
import { finish } from "../../web/base/slices.js";
import { load } from "../../web/engine/lab.js";
import { checkerJob } from "../../web/io/program/checker.js";
import { defaultRequest } from "../../web/io/program/request.js";

export { checkerName } from "../../web/io/program/checker.js";

export const { text } = finish(checkerJob(await load(), defaultRequest));
