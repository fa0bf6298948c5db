import faces from "#fonts";
import { fromBase64 } from "../base/base64.js";
import { families } from "../draw/type.js";

let loading: Promise<unknown> | undefined;

/** From bytes, since a strict content policy refuses a font at a data: URL. Once for all labs. */
export function loadFonts(): Promise<unknown> {
  loading ??= Promise.allSettled(
    faces.map(async ({ role, style, weight, bytes }) => {
      const face = new FontFace(families[role], fromBase64(bytes), { style, weight });
      document.fonts.add(await face.load());
    }),
  );
  return loading;
}
