/** The frame of a report, and its parts other than charts. A page has no script and loads nothing. */
import type { TableRow } from "../../../host/tools/format.ts";
import { type Html, html, type HtmlContent } from "./html.ts";
import { STYLE } from "./style.ts";

export interface Page {
  title: string;
  summary: string;
  /** Reasons to doubt the figures. */
  warnings?: string[];
  /** The few figures that matter most, by their labels. */
  headlines: TableRow;
  sections: Html[];
  footer: string;
}

export function page({ title, summary, warnings = [], headlines, sections, footer }: Page): Html {
  const tiles = Object.entries(headlines).map(
    ([label, value]) =>
      html`<div>
        <dt>${label}</dt>
        <dd>${value}</dd>
      </div>`,
  );
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>${title} · Endgate</title>
        ${STYLE}
      </head>
      <body>
        <header>
          <p class="brand">Endgate</p>
          <h1>${title}</h1>
          <p>${summary}</p>
          ${warnings.map((warning) => html`<p><b>Warning:</b> ${warning}</p>`)}
        </header>
        <main>
          <dl class="tiles">${tiles}</dl>
          ${sections}
        </main>
        <footer>${footer}</footer>
      </body>
    </html>`;
}

export function section(heading: string, note: string, ...content: HtmlContent[]): Html {
  return html`<section>
    <h2>${heading}</h2>
    <p>${note}</p>
    ${content}
  </section>`;
}

export function table(rows: TableRow[]): Html {
  const cells = (row: TableRow): Html[] => Object.values(row).map((cell) => html`<td>${cell}</td>`);
  return html`<div class="scroll" tabindex="0">
    <table>
      <tr>
        ${Object.keys(rows[0] ?? {}).map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
      ${rows.map(
        (row) =>
          html`<tr>
            ${cells(row)}
          </tr>`,
      )}
    </table>
  </div>`;
}
