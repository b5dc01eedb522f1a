import { untrack } from "svelte";
import type { Point, Reply, WaveReport } from "../../server/protocol/index.ts";
import { isOwned } from "../map/zones.ts";
import { hand } from "../state/hand.svelte.ts";
import { link } from "../state/link.svelte.ts";
import { notices } from "../state/notices.svelte.ts";
import { screens } from "../state/screens.svelte.ts";
import { recenter, revealBattle } from "./framing.ts";
import type { Overlay, StudyMarks } from "./marks.ts";
import { verdictOf } from "./words.ts";

const PROGRESS_EVERY_MS = 200;

/** The wave that the player is looking into: the last one fought, or the next one rehearsed. */
class Study {
  kind = $state<"report" | "rehearsal">("report");
  report = $state.raw<WaveReport | null>(null);
  /** From 0 to 1 while a rehearsal is being worked out. */
  progress = $state<number | null>(null);
  overlay = $state<Overlay>("deaths");
  /** What the player has asked to be shown. */
  pointed = $state.raw<Point | null>(null);
  /** The village has changed since it was rehearsed. */
  outdated = $state(false);
  /** Tells the latest question from those that it has replaced. */
  private asked = 0;

  readonly marks: StudyMarks | null = $derived(
    this.report && { report: this.report, overlay: this.overlay, pointed: this.pointed },
  );

  isOpen(kind: Study["kind"]): boolean {
    return screens.sheet === "study" && this.kind === kind;
  }

  toggleReport = async (): Promise<void> => {
    if (this.isOpen("report")) return hand.enter("select");
    const asked = this.drop();
    // A replay may first have to play a wave that it has jumped over.
    if (link.game.run.playback) this.open("report");
    const reply = await link.hub.call("wave.report");
    if (asked !== this.asked) return;
    if (reply.ok) this.open("report");
    this.show(reply);
  };

  toggleRehearsal = (): void => {
    if (this.isOpen("rehearsal")) hand.enter("select");
    else void this.rehearse();
  };

  rehearse = async (): Promise<void> => {
    const asked = this.drop();
    const rehearsal = link.hub.call("wave.rehearse");
    if (canRehearse()) {
      this.open("rehearsal");
      this.progress = 0;
      void this.followProgress(asked);
    }
    const reply = await rehearsal;
    if (asked !== this.asked) return;
    this.progress = null;
    this.show(reply);
  };

  /** Forgets what is shown and calls off what is awaited. */
  drop(): number {
    if (this.progress !== null) void link.hub.call("rehearsal.cancel");
    [this.report, this.progress, this.pointed, this.outdated] = [null, null, null, false];
    return ++this.asked;
  }

  private open(kind: Study["kind"]): void {
    hand.enter("select");
    [this.kind, screens.sheet] = [kind, "study"];
  }

  private show(reply: Reply<WaveReport>): void {
    if (!reply.ok) {
      if (screens.sheet === "study") screens.sheet = null;
      return notices.post({ tone: "refusal", text: reply.message });
    }
    this.report = reply.value;
    this.overlay = reply.value.outcome === "failed" && reply.value.leaks.length > 0 ? "leaks" : "deaths";
    revealBattle(reply.value);
    notices.announce(verdictOf(reply.value, this.kind === "rehearsal"));
  }

  private async followProgress(asked: number): Promise<void> {
    const isAwaited = (): boolean => asked === this.asked && this.progress !== null;
    while (isAwaited()) {
      const reply = await link.hub.call("rehearsal.progress");
      if (isAwaited() && reply.ok) this.progress = reply.value.share ?? this.progress;
      await new Promise((resolve) => setTimeout(resolve, PROGRESS_EVERY_MS));
    }
  }
}

export const study = new Study();

/** The scouts have nothing more to tell. */
export const canRehearse = (): boolean =>
  link.game.run.phase === "planning" && link.game.wavePlan.enemyCount !== null;

/** A study stays on the map while the player goes from it straight to building, and ends with its wave or run. */
export function followStudy(): void {
  const { run, wallPieces, buildings, characters, villageUpgrades, zones } = $derived(link.game);
  const inUse = $derived(screens.sheet === "study" || hand.tool.mode !== "select");
  $effect(() => {
    if (!inUse) untrack(() => study.drop());
  });

  const isFramed = $derived(screens.sheet === "study" && study.report !== null);
  $effect(() => (isFramed ? recenter : undefined));

  const occasion = $derived(`${run.serial} ${run.phase}`);
  $effect(() => {
    void occasion;
    untrack(() => {
      study.drop();
      if (screens.sheet === "study") screens.sheet = null;
    });
  });

  const forces = $derived(
    JSON.stringify([
      characters.map(({ post, unlocked, downed, tracks }) => [
        post,
        unlocked,
        downed,
        tracks.map((it) => it.level),
      ]),
      villageUpgrades.map(({ level }) => level),
      zones.map(isOwned),
    ]),
  );
  $effect(() => {
    void [wallPieces, buildings, forces];
    untrack(() => (study.outdated = study.kind === "rehearsal"));
  });
}
