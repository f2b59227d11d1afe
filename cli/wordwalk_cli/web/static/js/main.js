// Which part of the page an address shows.

import { $$ } from "../player/dom.js";
import { clearErrors } from "../player/errors.js";
import { kept } from "../player/kept.js";
import { current, link } from "./address.js";
import * as boxed from "./boxed/area.js";
import "./tables.js";
import * as graphs from "./graphs.js";
import * as grids from "./grids/area.js";
import * as makeBoard from "./make/board.js";
import * as makeBook from "./make/book.js";
import * as makeStrands from "./make/strands.js";
import * as makeGrid from "./make/word-search.js";
import { showSection } from "./sections.js";
import { cancelAll } from "./server.js";
import * as strands from "./strands.js";

const ROUTES = new Map([
  ["play", { area: "boxed", show: boxed.show }],
  ["solve", { area: "boxed", show: boxed.show }],
  ["grids", { area: "grids", show: grids.show }],
  ["strands", { area: "strands", show: strands.show }],
  ["make", { area: "make", show: makeGrid.show }],
  ["make-board", { area: "make", show: makeBoard.show }],
  ["make-strands", { area: "make", show: makeStrands.show }],
  ["make-book", { area: "make", show: makeBook.show }],
  ["graphs", { area: "graphs", show: graphs.show }],
]);

const places = kept("places");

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

/** Each tab leads back to where it was left. Graphs moves on only when there is a new puzzle. */
function updateLinks() {
  const { route, params } = here();
  const { area } = ROUTES.get(route);
  const last = { areas: {}, routes: {}, ...places.get() };
  last.areas[area] = last.routes[route] = link(route, params);
  const offered = area !== "graphs" && graphs.paramsFor(params);
  if (offered && last.offer !== link("graphs", offered)) {
    last.offer = link("graphs", offered);
    last.areas.graphs = link("graphs", { ...offered, ...graphs.settings() });
  }
  places.set(last);
  for (const tab of $$("[data-area]")) {
    tab.ariaCurrent = tab.dataset.area === area ? "page" : null;
    tab.href = last.areas[tab.dataset.area] ?? tab.href;
  }
  for (const tab of $$("[data-route]")) tab.href = last.routes[tab.dataset.route] ?? tab.href;
}

addEventListener("hashchange", show);
addEventListener("recorded", updateLinks);
show();
