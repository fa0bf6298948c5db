/** Programs that are handed out as text, as in web/model/text.d.ts. */
declare module "*.py?raw" {
  const text: string;
  export default text;
}

declare module "*.cpp?raw" {
  const text: string;
  export default text;
}
