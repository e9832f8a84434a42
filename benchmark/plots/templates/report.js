"use strict";
const {solvers, charts, grey} = JSON.parse(document.getElementById("data").textContent);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const boxes = all("#choice input"), figures = all("figure");
const touch = matchMedia("(pointer: coarse)").matches;
const MOST_BANDS = 6;

// Tables. A click puts the best first, the next reverses that, and a third restores the order.
for (const table of all("table")) {
  const body = table.tBodies[0], original = [...body.rows], heads = all("thead th", table);
  for (const head of heads) head.addEventListener("click", () => {
    const first = head.dataset.better === "higher" ? "descending" : "ascending";
    const second = first === "ascending" ? "descending" : "ascending";
    const order = head.ariaSort === first ? second : head.ariaSort ? null : first;
    for (const other of heads) other.ariaSort = other === head ? order : null;
    const sign = order === "ascending" ? 1 : -1, cell = row => row.cells[head.cellIndex];
    const compare = (a, b) => {
      if (!a.textContent || !b.textContent) return !a.textContent - !b.textContent;
      const numbers = "value" in a.dataset && "value" in b.dataset;
      return sign * (numbers ? a.dataset.value - b.dataset.value : a.textContent.localeCompare(b.textContent));
    };
    // Sorting always starts from the original order, so equal cells keep it.
    body.append(...(order ? [...original].sort((a, b) => compare(cell(a), cell(b))) : original));
  });
}

// The legend.
const OUTLINES = {
  circle: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", square: "M-4-4h8v8h-8z", diamond: "M0-5l5 5-5 5-5-5z",
  "triangle-up": "M0-5l5 9h-10z", "triangle-down": "M0 5l5-9h-10z",
  cross: "M-2-5h4v3h3v4h-3v3h-4v-3h-3v-4h3z", x: "M0-2l3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3-3-3 2-2z",
  star: "M0-7l2 5h5l-4 3 2 6-5-4-5 4 2-6-4-3h5z",
};
const DASHES = {solid: "none", dash: "5 2", dashdot: "5 2 1 2", dot: "1.5 2"};
const swatch = look =>
  `<svg class="swatch" width="34" height="14" viewBox="-17 -7 34 14" aria-hidden="true">
  <path d="M-17 0h34" stroke="${look.colour}" stroke-width="${look.bold ? 3 : 1.5}" stroke-dasharray="${DASHES[look.dash]}"/>
  <path d="${OUTLINES[look.shape]}" fill="${look.colour}"/></svg>`;
boxes.forEach((box, index) => box.insertAdjacentHTML("afterend", swatch(solvers[index])));
if (matchMedia("(max-width: 899px)").matches) document.getElementById("choice").open = false;

// From a chart's numbers to Plotly's traces and layout.
const chosen = chart => chart.series.filter(series => boxes[series.who].checked);
const placed = (axis, values) => axis.zero ? values.map(v => v !== null && v <= 0 ? axis.zero : v) : values;
const spelt = (axis, value) => axis.names?.[value] ?? String(value);

function layoutAxis(axis) {
  const shown = {title: {text: axis.label, standoff: 6}, type: axis.log ? "log" : "linear", automargin: true,
    exponentformat: axis.log ? "power" : "SI", minexponent: 4, zeroline: false, gridcolor: "#eee",
    showline: true, linecolor: grey, fixedrange: touch};
  if (axis.log) shown.minorloglabels = "complete";
  if (axis.ticks?.length) return {...shown, tickvals: axis.ticks.map(t => t[0]), ticktext: axis.ticks.map(t => t[1])};
  if (!axis.names?.length) return shown;
  return {...shown, tickvals: axis.names.map((_, i) => i), ticktext: axis.names, range: [-0.5, axis.names.length - 0.5], tickfont: {size: 10}};
}

function mapTrace(chart, {x, y, z, range}) {
  const trace = {type: "heatmap", x, y, z, customdata: z, meta: [chart.x.label, chart.y.label], colorbar: {thickness: 12},
    hovertemplate: "%{meta[0]} = %{x}<br>%{meta[1]} = %{y}<br>%{customdata}<extra></extra>"};
  if (!range) return {...trace, colorscale: "RdBu", zmid: 0};
  const [zmin, zmax] = range.map(Math.log10), powers = [0, 1, 2, 3].map(step => Math.ceil(zmin) + step);
  return {...trace, zmin, zmax, colorscale: "Viridis",
    z: z.map(row => row.map(value => Math.max(Math.log10(value), zmin))),
    colorbar: {thickness: 12, tickvals: powers, ticktext: powers.map(power => `10<sup>${power}</sup>`)}};
}

function traces(chart, series, banded) {
  if (chart.mode === "map") return [mapTrace(chart, series)];
  const look = solvers[series.who], faint = series.marker === "faint", found = [];
  const x = placed(chart.x, series.x), name = series.role ?? look.name;
  if (banded && series.band) {
    const kept = x.map((_, i) => i).filter(i => series.band.every(edge => edge[i] !== null));
    for (const [side, edge] of series.band.entries()) found.push({
      x: kept.map(i => x[i]), y: placed(chart.y, kept.map(i => edge[i])), mode: "lines", line: {width: 0},
      fill: side ? "tonexty" : "none", fillcolor: `${look.colour}22`, hoverinfo: "skip", showlegend: false});
  }
  const hover = i => [`<b>${name}</b>`, [chart.x.label, spelt(chart.x, series.x[i])].filter(Boolean).join(" = "),
    `${chart.y.label} = ${series.y[i]}`, series.notes?.[i]].filter(Boolean).join("<br>");
  found.push({
    name, x, y: placed(chart.y, series.y), hovertext: x.map((_, i) => hover(i)), hoverinfo: "text",
    mode: x.length === 1 ? "markers" : chart.mode === "steps" ? "lines" : chart.mode,
    line: {color: look.colour, dash: look.dash, width: look.bold ? 3.5 : 1.5, shape: chart.mode === "steps" ? "hv" : "linear"},
    marker: {color: look.colour, opacity: faint ? 0.35 : 1, line: {color: look.colour, width: faint ? 0 : 1.2},
      symbol: faint ? "circle" : look.shape + (series.marker === "hollow" ? "-open" : ""),
      size: faint ? 5 : (chart.mode === "markers" ? 8 : 5) * (look.bold ? 1.7 : 1)},
    error_y: {visible: !!series.margins, array: series.margins, color: `${look.colour}88`, thickness: 1, width: 0},
  });
  if (series.misses) found.push({
    name: "not feasible", showlegend: faint, x: series.misses, y: series.misses.map(() => 0), yaxis: "y2", mode: "markers",
    hovertext: series.misses.map(value => `${chart.x.label} = ${spelt(chart.x, value)}<br>not feasible`), hoverinfo: "text",
    marker: {symbol: "line-ns-open", color: faint ? grey : look.colour, size: 8}});
  return found;
}

function plotted(chart) {
  const shown = chosen(chart).sort((a, b) => solvers[a.who].bold - solvers[b.who].bold);
  const layout = {
    xaxis: layoutAxis(chart.x), yaxis: layoutAxis(chart.y), font: {size: 11, family: "Helvetica, Arial, sans-serif"},
    margin: {l: 50, r: 12, t: 8, b: 40}, showlegend: false, hovermode: "closest",
    // On a touch screen, a swipe must scroll the page.
    dragmode: touch ? false : "zoom",
    shapes: [["x", "y"], ["y", "x"]].filter(([a]) => chart[a].limit != null).map(([a, b]) => {
      const [at] = placed(chart[a], [chart[a].limit]);
      return {type: "line", [`${a}0`]: at, [`${a}1`]: at, [`${b}ref`]: "paper", [`${b}0`]: 0, [`${b}1`]: 1,
        line: {color: grey, dash: "dash", width: 1}};
    }),
  };
  if (shown.some(series => series.misses)) {
    layout.yaxis.domain = [0.1, 1];
    layout.yaxis2 = {domain: [0, 0.08], visible: false, fixedrange: true};
    layout.xaxis.anchor = "y2";
  }
  return {data: shown.flatMap(series => traces(chart, series, shown.length <= MOST_BANDS)), layout};
}

// A report may hold a thousand charts, so each is drawn only while it is near the view.
const near = new Set(), current = new Set();
function draw(figure) {
  if (current.has(figure) || figure.hidden) return;
  current.add(figure);
  const chart = charts[figure.dataset.chart], {data, layout} = plotted(chart);
  const key = figure.querySelector(".key"), looks = new Set(chosen(chart).map(series => solvers[series.who]));
  // The names were escaped when the page was written.
  if (key) key.innerHTML = [...looks].map(look => `<span>${swatch(look)} ${look.name}</span>`).join("");
  Plotly.react(figure.querySelector(".plot"), data, layout, {responsive: true, displayModeBar: false, showTips: false});
}

function choose() {
  document.querySelector("#choice output").value = `${boxes.filter(box => box.checked).length} of ${boxes.length}`;
  for (const figure of figures) figure.hidden = !chosen(charts[figure.dataset.chart]).length;
  current.clear();
  near.forEach(draw);
}

const observer = new IntersectionObserver(entries => {
  for (const {target, isIntersecting} of entries) near[isIntersecting ? "add" : "delete"](target);
  near.forEach(draw);
}, {rootMargin: "400px"});
figures.forEach(figure => observer.observe(figure));
boxes.forEach(box => box.addEventListener("change", choose));
for (const id of ["all", "none"]) document.getElementById(id).addEventListener("click", () => {
  boxes.forEach(box => { box.checked = id === "all"; });
  choose();
});
addEventListener("beforeprint", () => figures.filter(f => !f.closest("details:not([open])")).forEach(draw));
choose();

// A saved chart stands alone: it names its task, and lists the solvers that it shows.
for (const figure of figures) figure.querySelector(".save").addEventListener("click", () => {
  const chart = charts[figure.dataset.chart], {data, layout} = plotted(chart);
  const alone = {...layout, title: {text: chart.title, font: {size: 15}}, showlegend: true,
    font: {...layout.font, size: 13}, legend: {font: {size: 12}}, margin: {l: 60, r: 20, t: 45, b: 50}};
  const height = Math.max(420, 110 + 20 * chosen(chart).length);
  Plotly.downloadImage({data, layout: alone}, {format: "svg", width: 720, height, filename: chart.file});
});
