// Written by scripts/lib/fonts.mjs.
declare module "#fonts" {
  const faces: {
    role: keyof typeof import("../draw/type.js").families;
    style?: string;
    weight?: string;
    /** WOFF2, in base 64. */
    bytes: string;
  }[];
  export default faces;
}
