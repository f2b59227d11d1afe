// The words found in a grid: sorted, filtered, and picked to see a path.

import {
  $,
  announce,
  colour,
  counted,
  fitColumns,
  html,
  sentence,
  showLines,
  svg,
} from "../../player/dom.js";
import { placeOf } from "../../player/grid-view.js";
import { Picks, wordWithMark } from "../picks.js";

const PAGE = 120; // Words.
const MOST_PICTURED = 36; // Cells of a grid, for each word to have a small picture.

export class FoundList {
  /** `onChoice` hears of the order, the filter and the picked word, for the address. */
  constructor(holder, view, onChoice) {
    this.holder = holder;
    this.view = view;
    this.onChoice = onChoice;
    this.filter = $("[name=filter]", holder);
    this.order = $("[name=order]", holder);
    this.common = $("[name=common]", holder);
    this.picks = new Picks($(".picks", holder), (hit) => {
      this.#pick(hit);
      const places = hit.path.map(placeOf).map(([row, column]) => `row ${row} column ${column}`);
      announce(`${hit.word}: ${places.join(", ")}`);
    });
    $("[data-all]", holder).addEventListener("click", () => {
      this.picks.focus(this.picks.items.indexOf(this.picked));
      this.picks.mark(undefined);
      this.#pick(undefined);
    });
    $("[data-sorting]", holder).addEventListener("input", () => {
      this.#list(PAGE);
      this.#report();
    });
    $("[data-more]", holder).addEventListener("click", () => {
      const seen = this.picks.items.length;
      this.#list(3 * seen);
      this.picks.focus(seen);
    });
  }

  /** The words that are drawn, as text for the box of words, and their colours. */
  drawnWords() {
    const [hits, style] = [this.#drawn(), getComputedStyle(this.holder)];
    const colours = hits.map((hit) => style.getPropertyValue(`--${this.#colourOf(hit)}`)).join();
    return { find: hits.map((hit) => `"${hit.word}"`).join("\n"), colours };
  }

  #colourOf = (hit) => colour(this.result.orders ? 0 : this.result.found.indexOf(hit));

  hide() {
    if (!this.holder.hidden && this.view.drawing) {
      this.view.showPaths([]);
      this.view.numberCells([]);
    }
    this.holder.hidden = true;
  }

  show(result, { filter = "", order, common, word }, isFromPicture) {
    const { found, orders, missing = [], unsettled = [], total, tally, rule } = result;
    this.result = result;
    [this.filter.value, this.common.checked] = [filter, Boolean(common)];
    this.order.value = Object.hasOwn(orders ?? {}, order) ? order : "long";
    $("[data-rule]", this.holder).textContent = `By ${rule}.`;
    const lengths = tally?.map(([length, n]) => `${counted(n, "word")} of ${length} letters`);
    showLines($("[data-tally]", this.holder), lengths);
    const lacks = [
      orders && !found.length && result.complete && `No word of the list is here under ${rule}.`,
      missing.length && `Not there under ${rule}: ${missing.map(this.#asTyped).join(", ")}.`,
      ...(result.nearly ?? []).map((note) => `${sentence(note)}.`),
      missing.length && isFromPicture && "That holds for the letters as read.",
      unsettled.length && `Out of time, so not settled: ${unsettled.join(", ")}.`,
    ].filter(Boolean);
    $("h2", this.holder).textContent = sentence(total);
    $("[data-missing]", this.holder).textContent = lacks.join(" ");
    $("[data-sorting]", this.holder).hidden = !orders || !found.length;
    const first = orders || found.length === 1 ? this.#matching()[0] : undefined;
    this.picked = found.find((hit) => hit.word === word) ?? first;
    this.#list(PAGE);
    this.#draw();
    this.holder.hidden = false;
    announce([total, ...lacks].join(". "));
  }

  #matching() {
    const { found, orders } = this.result;
    if (!orders) return found;
    const wanted = this.filter.value.trim().toLowerCase().normalize();
    const sorted = orders[this.order.value].map((index) => found[index]);
    return sorted.filter((hit) => hit.word.includes(wanted) && !(this.common.checked && hit.rare));
  }

  #list(most) {
    const [matching, { found, orders }] = [this.#matching(), this.result];
    const contentOf = (hit) =>
      orders
        ? [
            ...this.#miniature(hit.path),
            wordWithMark(hit.word, hit.rare),
            " ",
            html("small", { title: "Points" }, hit.points ?? ""),
          ]
        : [html("span", { class: `keyed ${this.#colourOf(hit)}` }, this.#asTyped(hit.word))];
    this.picks.show(matching.slice(0, most), contentOf, this.picked);
    const words = this.picks.items.map((hit) => hit.word);
    fitColumns(this.picks.list, words);
    const left = `${counted(matching.length, "word")} left`;
    $("[data-shown]", this.holder).textContent = matching.length < found.length ? left : "";
    $("[data-more]", this.holder).hidden = matching.length <= most;
  }

  #asTyped = (word) => new Map(Object.entries(this.result.as_typed ?? {})).get(word) ?? word;

  #miniature(path) {
    const { width, height } = this.view;
    if (width * height > MOST_PICTURED) return [];
    const points = path.map((cell) => placeOf(cell).reverse());
    const parts = [
      svg("rect", { x: 0.5, y: 0.5, width, height, rx: 0.4 }),
      svg("polyline", { points: points.join(" ") }),
      svg("circle", { cx: points[0][0], cy: points[0][1], r: 0.25 }),
    ];
    const viewBox = `0.5 0.5 ${width} ${height}`;
    return [svg("svg", { class: "miniature", viewBox, "aria-hidden": true }, ...parts)];
  }

  #pick(hit) {
    this.picked = hit;
    this.#draw();
    this.#report();
  }

  /** Named words are all drawn, until one is picked. */
  #drawn() {
    return this.picked ? [this.picked] : this.result.orders ? [] : this.result.found;
  }

  #draw() {
    const { found, orders, moves } = this.result;
    $("[data-all]", this.holder).hidden = Boolean(orders) || found.length < 2;
    $("[data-all]", this.holder).ariaDisabled = String(!this.picked);
    const paths = this.#drawn().map((hit) => ({ cells: hit.path, kind: this.#colourOf(hit) }));
    this.view.showPaths(paths, moves);
    this.view.numberCells(this.picked?.path ?? []);
  }

  #report() {
    const [filter, order, common] = [this.filter.value, this.order.value, this.common.checked && 1];
    const sorting = this.result.orders && { filter, order, common };
    this.onChoice({ ...sorting, word: this.picked?.word });
  }
}
