import { inflateSync, strFromU8 } from "fflate";
import { fromBase64 } from "../base/base64.js";

/** Deflated and in base 64, which takes a quarter of the room (scripts/lib/bundles.mjs). */
declare const perceptronLabLicences: string;

/** The text of LICENSES.txt, which must go with every copy that the lab makes of itself. */
export function ownLicences(): string {
  return strFromU8(inflateSync(fromBase64(perceptronLabLicences)));
}
