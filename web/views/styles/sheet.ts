import { unsafeCSS } from "lit";
import bench from "./bench.css";
import check from "./check.css";
import controls from "./controls.css";
import coursework from "./coursework.css";
import data from "./data.css";
import frame from "./frame.css";
import homework from "./homework.css";
import lessons from "./lessons.css";
import pictures from "./pictures.css";
import program from "./program.css";
import tables from "./tables.css";
import text from "./text.css";
import tokens from "./tokens.css";

/** Lit adopts these as constructed sheets, which are allowed where a policy forbids `<style>`. */
export const styles = [
  tokens,
  text,
  controls,
  frame,
  data,
  bench,
  tables,
  pictures,
  check,
  program,
  lessons,
  coursework,
  homework,
].map(unsafeCSS);
