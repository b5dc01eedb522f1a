/** Markup is made only by the `html` tag, which escapes all else, so text from users stays text. */
export class Html {
  constructor(readonly markup: string) {}
}

export type HtmlContent = Html | string | number | HtmlContent[];

function render(content: HtmlContent): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(render).join("");
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function html(literals: TemplateStringsArray, ...contents: HtmlContent[]): Html {
  return new Html(String.raw({ raw: literals }, ...contents.map(render)));
}
