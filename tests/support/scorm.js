import { once } from "node:events";
import { createServer } from "node:http";
import { json, text } from "node:stream/consumers";
import { unzipSync } from "fflate";
import { LabPage } from "../browser/lab.js";
import { Moodle, playerApi } from "./moodle.js";

/** As Moodle's player does it, so that a commit's answer is known at once. */
function postNow(url, values) {
  const request = new XMLHttpRequest();
  request.open("POST", url, false);
  try {
    request.send(JSON.stringify(values));
    return request.status === 200;
  } catch {
    return navigator.sendBeacon(url, JSON.stringify(values));
  }
}

/** Moodle's player is reached by a POST, and means nothing without it. */
function launchForm(learner) {
  const buttons = ["Preview", "Enter", "New attempt"].map(
    (name) => `<input type="submit" name="button" value="${name}">`,
  );
  return `<form method="post" action="player">
    <input type="hidden" name="learner" value="${learner}">${buttons.join("")}</form>`;
}

/** A course with one package in it, served on the loopback address to one tab. */
export class Course {
  moodle = new Moodle();
  #server = createServer((request, response) => this.#answer(request, response));
  #files;

  constructor(page) {
    this.page = page;
  }

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  upload(zip) {
    this.#files = unzipSync(zip);
  }

  url(path) {
    return `http://127.0.0.1:${this.#server.address().port}/${path}`;
  }

  async launch(learner, button = "Enter") {
    await this.page.goto(this.url(`activity?${new URLSearchParams({ learner })}`));
    await this.page.getByRole("button", { name: button }).click();
    return this.opened();
  }

  async opened() {
    const lab = new LabPage(this.page.frameLocator("iframe"));
    await lab.element.locator(".banner").waitFor();
    await lab.ready();
    return lab;
  }

  exit() {
    return this.page.goto(this.url("course"));
  }

  #player(learner, button) {
    const { attempt, values } = this.moodle.launch(learner, button);
    const [, href] = /<resource [^>]*href="(.*?)"/.exec(
      Buffer.from(this.#files["imsmanifest.xml"]),
    );
    const track = `track?${new URLSearchParams({ learner, attempt })}`;
    // Course systems add parameters of their own to the package's address.
    return `<script>
      window.API = (${playerApi})(${JSON.stringify(values)}, (values) => (${postNow})("${track}", values));
    </script><iframe src="${href}?mode=normal" width="1200" height="760"></iframe>`;
  }

  async #answer(request, response) {
    const { pathname, searchParams } = new URL(request.url, this.url(""));
    const { learner, attempt } = Object.fromEntries(searchParams);
    if (pathname === "/track") {
      const stored = this.moodle.store(learner, attempt, await json(request));
      return response.writeHead(stored ? 200 : 500).end();
    }
    // Moodle's pages may be kept for Back, values and all.
    response.writeHead(200, { "content-type": "text/html", "cache-control": "private, max-age=0" });
    if (pathname === "/activity") return response.end(launchForm(learner));
    if (pathname === "/player" && request.method === "POST") {
      const form = new URLSearchParams(await text(request));
      return response.end(this.#player(form.get("learner"), form.get("button")));
    }
    response.end(this.#files[pathname.slice(1)] ?? "The course");
  }
}
