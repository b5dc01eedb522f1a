import type { Point } from "../../server/protocol/index.ts";

export interface Notice {
  tone: "news" | "refusal" | "alarm";
  text: string;
  /** Where the camera jumps if the player asks. */
  at?: Point;
}

const SHOWN_MS = { news: 3500, refusal: 6000, alarm: 9000 };

/** Short messages over the map: the latest of each tone. */
class Notices {
  shown = $state.raw<readonly Notice[]>([]);
  /** For screen readers alone. Each is a new object, so that a repeated sentence is read again. */
  announcement = $state.raw({ text: "" });

  post(notice: Notice): void {
    this.shown = [...this.shown.filter(({ tone }) => tone !== notice.tone), notice];
    setTimeout(() => this.dismiss(notice), SHOWN_MS[notice.tone]);
  }

  inform(text: string): void {
    this.post({ tone: "news", text });
  }

  refuse(text: string): void {
    this.post({ tone: "refusal", text });
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((other) => other !== notice);
  }

  announce(text: string): void {
    this.announcement = { text };
  }
}

export const notices = new Notices();
