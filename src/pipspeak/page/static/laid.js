// Draws the line, or each arm or train, with as many tiles as there is room for.

import { makeTile } from "./controls.js";
import { byId, make, reconcile, setText } from "./dom.js";

const laid = byId("laid");

function makeRow({ label }) {
  const row = make("div");
  if (label) setText(row.appendChild(make("span", { className: "name" })), label);
  row.append(make("div", { className: "run" }));
  return row;
}

// A null among the tiles stands for those that were not sent. Tiles that stay are not drawn again.
function showRow(row, { label, tiles, open, place }) {
  Object.assign(row, { className: `${place ?? (label ? "arm" : "whole")}${open ? " open" : ""}`, isCut: tiles.includes(null) });
  const run = tiles.filter(Boolean).map((tile) => (place === "left" ? [tile[1], tile[0]] : tile));
  run.splice(label ? 0 : run.length >> 1, 0, null);
  // A large set has copies of each tile.
  const copies = {};
  const keys = run.map((tile) => `${tile} ${(copies[tile] = (copies[tile] ?? 0) + 1)}`);
  reconcile(row.lastElementChild, run, (_, at) => keys[at], (tile) => (tile ? makeTile(tile) : make("span", { className: "gap" }, "…")), () => {});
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
  reconcile(laid, rows, ({ label }, at) => `${at} ${label}`, makeRow, showRow);
  fit();
}

addEventListener("resize", fit);
