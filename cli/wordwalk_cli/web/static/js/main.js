// Which part of the page an address shows.

import { current, link } from "./address.js";
import * as boxed from "./boxed/area.js";
import { $, $$ } from "./dom.js";
import { enableOpening } from "./files.js";
import { clearErrors } from "./forms.js";
import * as graphs from "./graphs.js";
import * as grids from "./grids/area.js";
import * as makeBoard from "./make/board.js";
import * as makeGrid from "./make/word-search.js";
import { cancelAll } from "./server.js";
import { showSection } from "./sections.js";

const ROUTES = new Map([
  ["play", { area: "boxed", show: boxed.show }],
  ["solve", { area: "boxed", show: boxed.show }],
  ["grids", { area: "grids", show: grids.show }],
  ["make", { area: "make", show: makeGrid.show }],
  ["make-board", { area: "make", show: makeBoard.show }],
  ["graphs", { area: "graphs", show: graphs.show }],
]);

function here() {
  const { route, params } = current();
  return { route: ROUTES.has(route) ? route : "play", params };
}

function show() {
  const { route, params } = here();
  cancelAll();
  clearErrors(document);
  updateLinks();
  if (ROUTES.get(route).area !== "boxed") showSection(route);
  ROUTES.get(route).show(params, route);
}

/** Each tab leads back to where it was left, and Graphs to the puzzle last seen. */
function updateLinks() {
  const { route, params } = here();
  const { area } = ROUTES.get(route);
  for (const tab of $$("[data-area]")) tab.ariaCurrent = tab.dataset.area === area ? "page" : null;
  for (const tab of $$(`[data-area="${area}"], [data-route="${route}"]`)) {
    tab.href = link(route, params);
  }
  const offered = area !== "graphs" && graphs.paramsFor(params);
  if (offered) $('[data-area="graphs"]').href = link("graphs", offered);
}

enableOpening();
addEventListener("hashchange", show);
addEventListener("recorded", updateLinks);
show();
