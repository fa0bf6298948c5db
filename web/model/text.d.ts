/** A file's text. Vite needs the suffix to give it, and esbuild goes by the extension. */
declare module "*.txt?raw" {
  const text: string;
  export default text;
}
