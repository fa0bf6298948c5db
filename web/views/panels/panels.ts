import { checkPanel } from "./check.js";
import { comparePanel } from "./compare.js";
import { confusionPanel } from "./confusion.js";
import { drawingPanel } from "./drawing.js";
import { gramPanel } from "./gram.js";
import { lossPanel } from "./loss.js";
import type { Panel } from "./panel.js";
import { picturesPanel } from "./pictures.js";
import { pointsPanel } from "./points.js";
import { progressPanel } from "./progress.js";
import { proofPanel } from "./proof.js";
import { tablePanel } from "./table.js";
import { weightsPanel } from "./weights.js";

/** In the order of their tabs. */
export const panels: readonly Panel[] = [
  picturesPanel,
  drawingPanel,
  tablePanel,
  lossPanel,
  gramPanel,
  weightsPanel,
  progressPanel,
  confusionPanel,
  proofPanel,
  comparePanel,
  checkPanel,
  pointsPanel,
];

export const panelNames = panels.map(({ name }) => name);

/** Those that a host can show or leave out. */
export const optionalPanels = panels.filter(({ followsTool }) => !followsTool);
