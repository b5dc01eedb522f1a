import assert from "node:assert/strict";
import { barChart, lineChart } from "../../../../server/tools/report/charts.ts";
import { html } from "../../../../server/tools/report/html.ts";

describe("a report's markup", () => {
  it("escapes text wherever it stands, and nests markup as it is", () => {
    const text = `<i a="b">&'`;
    const escaped = "&#60;i a=&#34;b&#34;&#62;&#38;&#39;";
    const { markup } = html`<b title="${text}">${[text, html`<u>${text}</u>`]}</b>`;
    assert.equal(markup, `<b title="${escaped}">${escaped}<u>${escaped}</u></b>`);
  });

  it("draws bars in proportion to the longest", () => {
    const bar = (...values: number[]) => ({
      label: "",
      text: "",
      parts: values.map((value) => ({ name: "", color: "red", value })),
    });
    const { markup } = barChart("", [bar(2), bar(2, 6)]);
    assert.deepEqual(markup.match(/(?<=width:)[\d.]+/g), ["25.00", "25.00", "75.00"]);
  });

  it("draws lines from zero to a round top, and even a single tick that took no time", () => {
    const points = (values: number[]) =>
      /points="(.*?)"/.exec(lineChart("", [{ name: "", color: "red", values }], ["", ""]).markup)![1];
    assert.equal(points([0, 7.5, 4]), "0.00,100.0 50.00,6.3 100.00,50.0");
    assert.equal(points([0]), "0.00,100.0 100.00,100.0");
  });
});
