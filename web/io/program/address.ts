/** Names that only one machine or one network knows, and every numeric address. */
const privateHost =
  /^[^.]*$|^[\d.]+$|\.(localhost|local|localdomain|internal|intranet|lan|home|corp|arpa|test)$/;

/** Where the report's links lead: the page's own address if it is public, or else its usual name. */
export function pageAt(address: string | undefined): string {
  try {
    const { protocol, hostname, origin, pathname } = new URL(address ?? "");
    const isPublic = /^https?:$/.test(protocol) && !privateHost.test(hostname.replace(/\.$/, ""));
    if (isPublic) return origin + pathname;
  } catch {
    // It is no address at all.
  }
  return "index.html";
}
