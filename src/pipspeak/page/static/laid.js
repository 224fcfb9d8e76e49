// Draws the line, or each arm or train, with as many tiles as there is room for.

import { makeTile } from "./controls.js";
import { byId, make, setText } from "./dom.js";

const laid = byId("laid");

// A null among the tiles stands for those that were not sent.
function makeRow({ label, tiles, open, place }) {
  const run = tiles.filter(Boolean).map((tile) => makeTile(place === "left" ? [tile[1], tile[0]] : tile));
  run.splice(label ? 0 : run.length >> 1, 0, make("span", { className: "gap" }, "…"));
  const row = make("div", { className: place ?? (label ? "arm" : "whole"), isCut: tiles.includes(null) });
  row.classList.toggle("open", Boolean(open));
  if (label) setText(row.appendChild(make("span", { className: "name" })), label);
  row.append(make("div", { className: "run" }, ...run));
  return row;
}

// What is to be hidden: the line gives up its middle, and an arm its inner end.
function leftOut(row) {
  const [gap, tiles] = [row.querySelector(".gap"), [...row.querySelectorAll(".tile")]];
  const isLine = row.matches(".whole"), least = isLine ? 2 : 1;
  const out = [];
  let spare = gap.parentElement.clientWidth - tiles.reduce((sum, tile) => sum + tile.offsetWidth, 0);
  if (!row.isCut && (spare >= 0 || tiles.length <= least)) return [gap];
  spare -= gap.offsetWidth;
  while (spare < 0 && tiles.length > least) {
    out.push(...tiles.splice(isLine ? (tiles.length - 1) >> 1 : 0, 1));
    spare += out.at(-1).offsetWidth;
  }
  return out;
}

function fit() {
  for (const each of laid.querySelectorAll("[hidden]")) each.hidden = false;
  for (const each of [...laid.children].flatMap(leftOut)) each.hidden = true;
}

export function showLaid(rows) {
  laid.replaceChildren(...rows.map(makeRow));
  fit();
}

addEventListener("resize", fit);
