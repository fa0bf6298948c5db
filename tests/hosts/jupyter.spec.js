import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { on } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test as hostTest, LabPage } from "../support/hosting.js";
import { snippet } from "../support/snippets.js";
import { activated, cutOff } from "./tools.js";

const test = hostTest.extend({
  /** Serves the site's folder, with settings of its own, and gives a notebook's address. */
  jupyter: async ({ site }, use, testInfo) => {
    const token = randomUUID();
    const home = testInfo.outputPath("jupyter");
    const options = [
      ...["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"],
      `--IdentityProvider.token=${token}`,
      "--LabApp.news_url=None",
      "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
      "--LabApp.extension_manager=readonly",
    ];
    const server = spawn("jupyter-lab", options, {
      cwd: site.folder,
      env: { ...activated(), JUPYTER_CONFIG_DIR: home, JUPYTER_DATA_DIR: home, IPYTHONDIR: home },
      stdio: ["ignore", "ignore", "pipe"],
    });
    for await (const [output] of on(server.stderr, "data", { close: ["end"] })) {
      const [address] = /http:\/\/127\.0\.0\.1:[1-9]\d*/.exec(output) ?? [];
      if (!address) continue;
      await use((notebook) => `${address}/lab/tree/${notebook}?token=${token}`);
      break;
    }
    server.kill();
  },
});

function notebook(...sources) {
  const cell = { cell_type: "code", metadata: {}, outputs: [], execution_count: null };
  return JSON.stringify({
    cells: sources.map((source, at) => ({ ...cell, id: `cell-${at}`, source })),
    metadata: { kernelspec: { name: "python3", display_name: "Python 3" } },
    nbformat: 4,
    nbformat_minor: 5,
  });
}

const command = (page, name) =>
  page.evaluate((name) => jupyterapp.commands.execute(name).then(() => {}), name);

async function runAll(page, address) {
  await page.goto(address);
  await page.waitForFunction(
    () => window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === "idle",
  );
  await command(page, "notebook:run-all-cells");
}

const labIn = (page, cell) =>
  Object.assign(new LabPage(page.locator(".jp-Notebook .jp-Cell").nth(cell)), { page });

test.use({ viewport: { width: 1400, height: 2400 } });

test("JupyterLab shows the lab, keeps its keys apart, and shows it again from the saved notebook", async ({
  page,
  site,
  jupyter,
  lab,
}) => {
  const askedElsewhere = await cutOff(page);
  site.write("week1.ipynb", notebook(snippet("jupyter"), snippet("jupyter-cell"), "'the end'"));
  await runAll(page, jupyter("week1.ipynb"));
  await lab.press("Step");

  // To the notebook these mean: delete the cell, add two, cut, turn into Markdown, and move away.
  const cells = page.locator(".jp-Notebook .jp-CodeCell");
  for (const key of ["d", "d", "a", "b", "x", "m", "ArrowDown", "ArrowRight", "ArrowRight"])
    await page.keyboard.press(key);
  await expect.poll(() => lab.state()).toMatchObject({ updates: 3 });
  await lab.setOption("Learning rate η", "2");
  await lab.plot.focus();
  for (const key of ["d", "d", "End"]) await page.keyboard.press(key);
  await expect.poll(() => lab.state()).toMatchObject({ updates: 7, alpha: [4, 0, 10] });
  await expect(cells).toHaveCount(3);
  await cells.last().locator(".jp-InputPrompt").click();
  await page.keyboard.press("b");
  await expect(cells).toHaveCount(4);

  await command(page, "docmanager:save");
  await expect
    .poll(() => readFileSync(join(site.folder, "week1.ipynb"), "utf8"))
    .toContain("3,3,1;");
  rmSync(join(site.folder, "perceptron-lab.js"));
  await page.reload();
  await lab.press("Run to end");
  await expect.poll(() => lab.state()).toMatchObject({ updates: 7, alpha: [1, 0, 2.5] });
  expect(askedElsewhere).toEqual([]);
});

test("the notebook's function takes arrays as students have them", async ({
  page,
  site,
  jupyter,
}) => {
  const calls = [
    "np.array([[0.1, 1e-7], [-2.5, 3]], dtype=np.float32), np.array([True, False]), bias=False, max_updates=5, w0=[1, 2], show='plot'",
    "[[1, 200], [3, 400]], np.array([[0.0], [1.0]]), show='plot'",
    "np.array([2, -1]), [1, -1], show='plot'",
    "np.array([[True, False], [False, False]]), [1, 0], show='plot'",
  ];
  site.write(
    "a.ipynb",
    notebook(snippet("jupyter"), ...calls.map((call) => `perceptron_lab(${call})`)),
  );
  await runAll(page, jupyter("a.ipynb"));

  const shown = [];
  for (const at of calls.keys()) {
    const lab = labIn(page, at + 1);
    await lab.ready();
    await expect(lab.alert).toHaveCount(0);
    shown.push(JSON.stringify(await lab.data()));
  }
  expect(shown).toEqual([
    '{"x":[[0.1,1e-7],[-2.5,3]],"y":[1,-1]}',
    '{"x":[[1,200],[3,400]],"y":[-1,1]}',
    '{"x":[[2],[-1]],"y":[1,-1]}',
    '{"x":[[1,0],[0,0]],"y":[1,-1]}',
  ]);
  expect(await labIn(page, 1).state()).toMatchObject({ w: [1, 2] });
});
