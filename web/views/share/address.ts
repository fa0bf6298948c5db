import type { Needs } from "../context.js";

/** Inside someone else's page there is no address that would open the lab. */
export function ownAddress({ layout }: Needs<"layout">): string | undefined {
  return layout.page && location.protocol !== "about:" ? location.href.split(/[?#]/)[0] : undefined;
}
