const PAGE_ROWS = 12;
const FIELDS = "rank code name industry probability yield hasForecast forecast leg isFlagged isUnforecast reasons".split(" ");
const FORECASTS = { increase: "Rise", no_change: "Flat", cut: "Cut" };
const LEGS = { top: "Long", bottom: "Short", middle: "Middle" };
const FILTERS = {
  all: () => true,
  flagged: (firm) => firm.isFlagged,
  unforecast: (firm) => firm.isUnforecast,
  top: (firm) => firm.leg === "top",
  bottom: (firm) => firm.leg === "bottom",
};

const dataIn = (element) => JSON.parse(element.querySelector("script").textContent);
const percent = (value, digits) => (value === null ? "" : (100 * value).toFixed(digits) + "%");
// Names hold full-width letters, and people type half-width ones.
const folded = (text) => text.normalize("NFKC").toLowerCase();

function cellsOf(firm) {
  return [
    firm.rank,
    firm.code,
    firm.name,
    percent(firm.probability, 0),
    percent(firm.yield, 1) + (firm.hasForecast || firm.yield === null ? "" : " t"),
    FORECASTS[firm.forecast],
    LEGS[firm.leg],
    firm.reasons?.replace(/(^|; )([+-]) /g, (_, gap, sign) => (gap ? "\n" : "") + (sign === "+" ? "▲ " : "▼ ")),
  ];
}

function setUpPicks(section) {
  const firms = dataIn(section).map((row) => Object.fromEntries(row.map((value, at) => [FIELDS[at], value])));
  const [search, filter, more] = ["input", "select", ".more"].map((name) => section.querySelector(name));
  let key = "rank", direction = 1, shown = PAGE_ROWS;

  function compare(one, other) {
    const [a, b] = [one[key], other[key]];
    return (a === null) - (b === null) || direction * ((a > b) - (a < b));
  }

  function render() {
    const words = folded(search.value.trim());
    const found = firms
      .filter((firm) => FILTERS[filter.value](firm) && folded([firm.code, firm.name, firm.industry].join(" ")).includes(words))
      .sort(compare);
    const body = section.querySelector("tbody");
    body.replaceChildren();
    for (const firm of found.slice(0, shown)) {
      const row = body.insertRow();
      row.classList.toggle("unforecast", Boolean(firm.isUnforecast));
      row.style.setProperty("--share", percent(firm.probability, 0));
      for (const text of cellsOf(firm)) row.insertCell().textContent = text ?? "";
    }
    section.querySelector(".count").textContent = `${found.length} of ${firms.length} firms`;
    more.hidden = shown >= found.length;
    for (const head of section.querySelectorAll("th")) {
      head.ariaSort = head.dataset.key !== key ? "none" : direction > 0 ? "ascending" : "descending";
    }
  }

  search.oninput = filter.onchange = render;
  more.onclick = () => { shown *= 4; render(); };
  for (const head of section.querySelectorAll("th")) {
    head.onclick = () => { direction = key === head.dataset.key ? -direction : 1; key = head.dataset.key; render(); };
  }
  render();
}

// Figures are drawn one at a time, so the first screen is there at once.
async function drawFigures(page) {
  for (const plot of page.querySelectorAll(".plot:empty")) {
    await new Promise((resume) => setTimeout(resume));
    if (page.hidden) return;
    const figure = dataIn(plot.parentElement);
    await Plotly.newPlot(plot, figure.data, figure.layout, { responsive: true, displayModeBar: false });
  }
}

function showStudy(number) {
  document.querySelectorAll("nav button").forEach((tab, at) => { tab.ariaCurrent = at === number; });
  document.querySelectorAll("main").forEach((page, at) => { page.hidden = at !== number; });
  drawFigures(document.querySelectorAll("main")[number]);
}

document.querySelectorAll(".picks").forEach(setUpPicks);
document.querySelectorAll("nav button").forEach((tab, at) => { tab.onclick = () => showStudy(at); });
showStudy(0);
