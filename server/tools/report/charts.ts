/** Charts of plain HTML and SVG. Their labels are ordinary text, so they stay readable at any width. */
import { downsamplePeaks, maximum, sum } from "../../../host/common/statistics.ts";
import { type Html, html } from "./html.ts";

export interface LegendEntry {
  name: string;
  color: string;
}

export interface Bar {
  label: string;
  /** Laid end to end. */
  parts: (LegendEntry & { value: number })[];
  /** The figure beside it. */
  text: string;
}

export interface Line extends LegendEntry {
  values: number[];
}

export function legend(swatches: LegendEntry[]): Html {
  const keys = swatches.map(
    ({ name, color }) => html`<span><i style="background:${color}"></i>${name}</span>`,
  );
  return html`<p class="legend">${keys}</p>`;
}

export function barChart(caption: string, bars: Bar[]): Html {
  const longest = maximum(bars.map(({ parts }) => sum(parts.map(({ value }) => value)))) || 1;
  const piece = ({ name, color, value }: Bar["parts"][number]): Html =>
    html`<i title="${name}" style="width:${((100 * value) / longest).toFixed(2)}%;background:${color}"></i>`;
  const rows = bars.map(
    ({ label, parts, text }) =>
      html`<span>${label}</span><span class="bar">${parts.map(piece)}</span><b>${text}</b>`,
  );
  return html`<figure>
    <figcaption>${caption}</figcaption>
    <div class="bars">${rows}</div>
  </figure>`;
}

/** Round values from 0 to at least `top`. */
function gridValues(top: number): number[] {
  const power = 10 ** Math.floor(Math.log10(top / 4));
  const step = power * ([1, 2, 5].find((factor) => 4 * factor * power >= top) ?? 10);
  return Array.from({ length: Math.ceil(top / step) + 1 }, (_, line) => Number((line * step).toPrecision(6)));
}

/** Each line's values are spread evenly between the two ends of the scale. */
export function lineChart(caption: string, lines: Line[], ends: [string, string]): Html {
  const grid = gridValues(maximum(lines.map(({ values }) => maximum(values))) || 1);
  const yOf = (value: number): string => (100 - (100 * value) / maximum(grid)).toFixed(1);
  const trace = ({ color, values }: Line): Html => {
    const shown = values.length === 1 ? [...values, ...values] : downsamplePeaks(values);
    const points = shown.map(
      (value, point) => `${((100 * point) / (shown.length - 1)).toFixed(2)},${yOf(value)}`,
    );
    return html`<polyline stroke="${color}" stroke-width="1.75" points="${points.join(" ")}" />`;
  };
  return html`<figure>
    <figcaption>${caption}</figcaption>
    <div class="plot">
      ${grid.map((value) => html`<span style="top:${yOf(value)}%">${value}</span>`)}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="${caption}">
        <path stroke="#fff4dc1f" d="${grid.map((value) => `M0 ${yOf(value)}H100`)}" />
        ${lines.map(trace)}
      </svg>
    </div>
    <p class="scale">${ends.map((end) => html`<span>${end}</span>`)}</p>
    ${lines.length > 1 ? legend(lines) : ""}
  </figure>`;
}
