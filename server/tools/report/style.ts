import { Html } from "./html.ts";

/** The game's colours, on fonts that every machine has. */
export const STYLE = new Html(`<style>
:root { color-scheme: dark; --text: #f1e9d6; --faint: #bdb5a2; --gold: #f2c35b; --rule: #fff4dc1f; }
* { box-sizing: border-box; margin: 0; }
body { max-width: 66rem; margin: auto; padding: clamp(1rem, 4vw, 3rem) clamp(0.75rem, 3vw, 2rem);
  background: radial-gradient(70rem 28rem at 50% -8rem, #1d3440, transparent) no-repeat #0c0e14; color: var(--text);
  font: 1rem/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere;
  print-color-adjust: exact; }
h1, h2, .brand, .tiles dd { font-family: Georgia, "Times New Roman", serif; }
h1 { font-size: clamp(1.7rem, 5vw, 2.6rem); line-height: 1.15; }
h2 { color: var(--gold); font-size: 1.25rem; }
.brand { color: var(--gold); letter-spacing: 0.25em; text-transform: uppercase; }
h1 ~ p { margin-top: 0.5rem; font-size: 1.1rem; }
section > p, footer, dt, th, figcaption, .legend, .plot span, .scale { color: var(--faint); font-size: 0.875rem; }
main, section, figure, .tiles { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.75rem; }
main { gap: 1rem; margin: 1.5rem 0; }
section, .tiles div { padding: 1rem 1.15rem; border: 1px solid #f2c35b3d; border-radius: 0.5rem;
  background: linear-gradient(#ffecbe0f, transparent 3rem) #11151d; break-inside: avoid; }
figure { gap: 0.4rem; }
figcaption { margin-top: 0.4rem; color: var(--text); font-weight: 600; }
.tiles { grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); }
.tiles dd { font-size: 1.9rem; line-height: 1.2; font-variant-numeric: lining-nums; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; white-space: nowrap; }
th, td { padding: 0.3rem 0.6rem; border-bottom: 1px solid var(--rule); text-align: right; }
.bars { display: grid; grid-template-columns: fit-content(40%) 1fr auto; gap: 0.35rem 0.75rem; align-items: center; }
.bars b { text-align: right; }
.bar { display: flex; height: 1.15rem; border-radius: 0.2rem; background: #fff4dc0d; overflow: hidden; }
.legend { display: flex; flex-wrap: wrap; gap: 0.2rem 1rem; }
.legend i { display: inline-block; width: 0.7rem; height: 0.7rem; margin-right: 0.35rem; border-radius: 0.15rem; }
.plot { position: relative; height: 12rem; margin: 0.6rem 0 0 3rem; }
.plot svg { width: 100%; height: 100%; overflow: visible; fill: none; stroke-linejoin: round; stroke-linecap: round; }
.plot svg * { vector-effect: non-scaling-stroke; }
.plot span { position: absolute; right: calc(100% + 0.5rem); translate: 0 -50%; white-space: nowrap; }
.scale { display: flex; justify-content: space-between; margin-left: 3rem; }
@media (max-width: 34rem) {
  .bars { grid-template-columns: 1fr auto; row-gap: 0.1rem; font-size: 0.875rem; }
  .bars > :nth-child(3n + 1) { grid-column: span 2; }
}
</style>`);
