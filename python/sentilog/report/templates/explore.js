// Filters and counts the reviews that the page holds. The address is the only state, so Back works.
// Text reaches the page only as text nodes.
"use strict";

// A review's opinions are a flat list, with these numbers for each. Offsets count code points.
const [TOPIC, ASPECT, POLARITY, QUOTE_START, QUOTE_END, TARGET_START, TARGET_END, WIDTH] = [0, 1, 2, 3, 4, 5, 6, 7];
const POLARITIES = ["negative", "neutral", "positive"];
const NOUNS = ["\u2212 Blame", "Mention", "+ Praise"];
const ABOVE = " \u203a ";

const find = (selector, within = document) => within.querySelector(selector);
const form = find("form");
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function once(make) {
  let made;
  return () => (made ??= make());
}

async function opened(name) {
  const text = find(`#data-${name}`).textContent;
  if (text[0] === "{") return JSON.parse(text);
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const reviews = opened("reviews");
const reasons = once(() => opened("reasons"));

// Which opinions the filters ask for, as a test of the one that starts at `at`. Null if they ask for none.
function opinionTest(data, filters) {
  const { topic, aspect, polarity, unfiled } = filters;
  if (!(topic || aspect || polarity || unfiled)) return null;
  const number = data.topics.findIndex(([name]) => name === topic);
  const topics = data.topics.map(([, lineage]) => lineage.includes(number));
  const aspects = aspect && data.aspects.map(([path]) => (path.join(ABOVE) + ABOVE).startsWith(aspect + ABOVE));
  const side = POLARITIES.indexOf(polarity);
  return (opinions, at) =>
    (!topic || topics[opinions[at + TOPIC]]) &&
    (!unfiled || opinions[at + TOPIC] < 0) &&
    (!aspect || aspects[opinions[at + ASPECT]]) &&
    (!polarity || opinions[at + POLARITY] === side);
}

function matching(opinions, test) {
  const starts = [];
  for (let at = 0; at < opinions.length; at += WIDTH) if (!test || test(opinions, at)) starts.push(at);
  return starts;
}

// The numbers of the reviews that pass every filter, the newest first.
function selected(data, filters, test) {
  const { since, until, rating, search = "" } = filters;
  const literal = (word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/['\u2019]/g, "['\u2019]");
  const words = search.split(/\s+/).filter(Boolean).map((word) => new RegExp(literal(word), "i"));
  const groups = data.groups.map((values, n) => [values, filters[`by${n}`]]).filter(([, wanted]) => wanted);
  const found = [];
  for (let i = 0; i < data.texts.length; i++) {
    const day = data.days[i];
    if ((since && day < since) || (until && (!day || day > until))) continue;
    if (rating && data.ratings[i] !== Number(rating)) continue;
    if (groups.some(([values, wanted]) => values[i] !== wanted)) continue;
    if (test && !matching(data.opinions[i], test).length) continue;
    if (words.every((word) => word.test(data.texts[i]))) found.push(i);
  }
  return found;
}

function highlighted(text, opinions, starts) {
  const letters = Array.from(text);
  const parts = [QUOTE_START, QUOTE_END, TARGET_START, TARGET_END];
  const edges = [...new Set([0, letters.length, ...starts.flatMap((at) => parts.map((part) => opinions[at + part]))])];
  edges.sort((a, b) => a - b);
  return edges.slice(1).map((end, n) => {
    const holding = (first) => starts.find((at) => opinions[at + first] <= edges[n] && end <= opinions[at + first + 1]);
    const words = letters.slice(edges[n], end).join("");
    const target = holding(TARGET_START);
    const quote = target ?? holding(QUOTE_START);
    if (quote === undefined) return words;
    const className = POLARITIES[opinions[quote + POLARITY]];
    return element("mark", { className }, target === undefined ? words : element("strong", {}, words));
  });
}

const topicOf = (data, opinions, at) => data.topics[opinions[at + TOPIC]]?.[0] ?? "";

function why(data, review, at) {
  const opinions = data.opinions[review];
  const about = topicOf(data, opinions, at) || data.aspects[opinions[at + ASPECT]][0].at(-1);
  const label = element("summary", {}, element("b", {}, `${NOUNS[opinions[at + POLARITY]]}: ${about}`), " \u00b7 Why?");
  const details = element("details", { className: POLARITIES[opinions[at + POLARITY]] }, label);
  const fill = async () => {
    const { reasons: all, lines } = await reasons();
    const [sentence, ...steps] = all[review][at / WIDTH].map((line) => lines[line]);
    const items = steps.map(([says, place]) => element("li", {}, `${says} `, element("small", {}, place)));
    details.append(element("p", {}, sentence));
    if (steps.length) details.append(element("details", {}, element("summary", {}, "The proof"), element("ol", {}, ...items)));
  };
  details.addEventListener("toggle", fill, { once: true });
  return details;
}

function article(data, review, test) {
  const rating = data.ratings[review];
  const facts = [data.days[review], rating === null ? "" : `rated ${rating}`, ...data.groups.map((values) => values[review])];
  if (data.ids[review]) facts.push(`id ${data.ids[review]}`);
  const starts = matching(data.opinions[review], test);
  const text = element("p", {}, ...highlighted(data.texts[review], data.opinions[review], starts));
  const heading = element("small", {}, facts.filter(Boolean).join(" \u00b7 "));
  return element("article", {}, heading, text, ...starts.map((at) => why(data, review, at)));
}

// Fills `holder` a page at a time, from the section's "Show more" button.
function paged(holder, items, size, draw) {
  const more = find(".more", holder.closest("section"));
  let shown = 0;
  more.onclick = () => {
    holder.append(...items.slice(shown, (shown += size)).map(draw));
    more.hidden = shown >= items.length;
  };
  more.onclick();
}

function download(name, rows) {
  // A spreadsheet would calculate a cell that begins like a formula.
  const inert = (text) => (/^\s*[=+\-@]|^[\t\r]/.test(text) && !/^-?\d+(\.\d+)?$/.test(text) ? `'${text}` : text);
  const line = (row) => row.map((cell) => `"${inert(String(cell ?? "")).replaceAll('"', '""')}"`).join(",") + "\r\n";
  const href = URL.createObjectURL(new Blob(["\ufeff", ...rows.map(line)], { type: "text/csv" }));
  element("a", { href, download: `${name}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function selectionRows(data, found, test) {
  const rows = found.map((i) => {
    const opinions = data.opinions[i];
    const starts = matching(opinions, test);
    const letters = Array.from(data.texts[i]);
    const each = (part) => [...new Set(starts.map(part))].filter(Boolean).join("; ");
    return [
      data.ids[i], data.days[i], data.ratings[i], ...data.groups.map((values) => values[i]),
      each((at) => topicOf(data, opinions, at)),
      each((at) => POLARITIES[opinions[at + POLARITY]]),
      each((at) => letters.slice(opinions[at + QUOTE_START], opinions[at + QUOTE_END]).join("")),
      data.texts[i],
    ];
  });
  return [["id", "date", "rating", ...data.splits, "topics", "polarity", "quotes", "text"], ...rows];
}

function showReviews(data, filters) {
  for (const field of form.elements) {
    const wanted = filters[field.name] ?? "";
    if (field.value !== wanted) field.value = wanted;
  }
  const charts = [...document.querySelectorAll("template")].filter(({ dataset }) =>
    dataset.topic === filters.topic && (!filters.polarity || dataset.polarity === filters.polarity));
  charts.sort((a, b) => b.dataset.count - a.dataset.count);
  find("#charts").replaceChildren(...charts.slice(0, 1).map((chart) => chart.content.cloneNode(true)));

  const test = opinionTest(data, filters);
  const found = selected(data, filters, test);
  const about = [filters.topic, filters.aspect, filters.unfiled && "no topic"].filter(Boolean).join(", ");
  find("[role=status]").textContent = counted(found.length, "review") + (about && `: ${about}`);
  find("#selection .download").onclick = () => download("reviews", selectionRows(data, found, test));
  find(".list").replaceChildren();
  paged(find(".list"), found, 30, (review) => article(data, review, test));
}

const showAspects = once(async () => {
  const rows = (await reviews).aspects.map(([path, ...counts]) => [path.join(ABOVE), ...counts]);
  const heading = ["Aspect", "Mentioned", "Blamed", "Praised"];
  const cell = (aspect, count, polarity) => {
    const href = `#${new URLSearchParams({ view: "reviews", aspect, ...(polarity && { polarity }) })}`;
    return element("td", {}, count ? element("a", { href }, count.toLocaleString("en")) : "0");
  };
  const table = find("#aspects table");
  table.append(element("tr", {}, ...heading.map((name) => element("th", {}, name))));
  paged(table, rows, 100, ([name, all, blamed, praised]) =>
    element("tr", {}, element("th", {}, name), cell(name, all), cell(name, blamed, "negative"), cell(name, praised, "positive")));
  find("#aspects .download").onclick = () => download("aspects", [heading, ...rows]);
});

const asked = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

async function show() {
  const view = ["reviews", "aspects"].includes(asked().view) ? asked().view : "summary";
  const main = find(`#${view}`);
  const arriving = main.hidden;
  document.querySelectorAll("main").forEach((each) => (each.hidden = each !== main));
  document.querySelectorAll("nav a").forEach((link) => {
    if (link.textContent.toLowerCase() === view) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  });
  if (arriving) main.focus({ preventScroll: true });
  if (arriving && view !== "summary") scrollTo(0, 0);
  if (view === "aspects") await showAspects();
  if (view === "reviews") showReviews(await reviews, asked());
}

function filtered() {
  const filters = Object.entries({ ...asked(), ...Object.fromEntries(new FormData(form)) });
  return `#${new URLSearchParams(filters.filter(([, value]) => value))}`;
}

form.addEventListener("submit", (event) => event.preventDefault());
// A search is one step back, however many letters it has.
form.addEventListener("input", ({ target }) => {
  if (target.name !== "search") return;
  if (asked().search) location.replace(filtered());
  else location.hash = filtered();
});
form.addEventListener("change", ({ target }) => {
  if (target.name !== "search") location.hash = filtered();
});
document.addEventListener("click", ({ target }) => {
  if (!target.matches(".download") || target.onclick) return;
  const rows = [...find("table", target.closest("section")).rows];
  download(target.dataset.name, rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim())));
});
addEventListener("hashchange", show);
document.documentElement.classList.add("live");
show();
