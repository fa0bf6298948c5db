// Where a course system offers the SCORM 1.2 run-time environment.

/** Every value is text. */
export interface ScormApi {
  LMSInitialize(empty: ""): string;
  LMSFinish(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
}

/** The window of the course system's own page. */
export type Host = Window & { API: ScormApi };

function hostAbove(start: Window | null | undefined): Host | undefined {
  for (let frame = start; frame; frame = frame === frame.parent ? undefined : frame.parent) {
    try {
      if ((frame as Partial<Host>).API) return frame as Host;
    } catch {
      // A frame of another origin cannot be read, but its parent may be ours again.
    }
  }
  return undefined;
}

/** The standard's search: up through the frames, and then up from the window that opened them. */
export function findHost(window: Window): Host | undefined {
  return hostAbove(window) ?? hostAbove(window.opener) ?? hostAbove(window.top?.opener);
}

/** Whether Back or Forward brought the page. The browser may then have replayed an old copy. */
export function cameFromHistory({ performance }: Host): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "back_forward";
}
