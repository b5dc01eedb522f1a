import { untrack } from "svelte";
import type { Point, Reply, WaveReport } from "../../server/protocol/index.ts";
import { isOwned } from "../common/zones.ts";
import { connection } from "./connection.svelte.ts";
import type { ReportOnMap, ReportOverlay } from "./map-ui-state.ts";
import { notices } from "./notices.svelte.ts";
import { panels } from "./open-panels.svelte.ts";
import { frameBattle, recenter } from "./report-camera.ts";
import { describeOutcome } from "./report-text.ts";
import { selection } from "./selection.svelte.ts";

const PROGRESS_EVERY_MS = 200;

/** The wave that the player is looking into: the last one fought, or the next one rehearsed. */
class ReportViewer {
  kind = $state<"report" | "rehearsal">("report");
  report = $state.raw<WaveReport | null>(null);
  /** From 0 to 1 while a rehearsal is being worked out. */
  progress = $state<number | null>(null);
  overlay = $state<ReportOverlay>("deaths");
  /** What the player has asked to be shown. */
  pointed = $state.raw<Point | null>(null);
  /** The village has changed since it was rehearsed. */
  outdated = $state(false);
  /** Tells the latest request from those that it has replaced. */
  private requestId = 0;

  readonly onMap: ReportOnMap | null = $derived(
    this.report && { report: this.report, overlay: this.overlay, pointed: this.pointed },
  );

  isOpen(kind: ReportViewer["kind"]): boolean {
    return panels.side === "report" && this.kind === kind;
  }

  toggleReport = async (): Promise<void> => {
    if (this.isOpen("report")) return selection.enterMode("select");
    const requestId = this.clear();
    // A replay may first have to play a wave that it has jumped over.
    if (connection.game.run.playback) this.open("report");
    const reply = await connection.hub.call("wave.report");
    if (requestId !== this.requestId) return;
    if (reply.ok) this.open("report");
    this.show(reply);
  };

  toggleRehearsal = (): void => {
    if (this.isOpen("rehearsal")) selection.enterMode("select");
    else void this.rehearse();
  };

  rehearse = async (): Promise<void> => {
    const requestId = this.clear();
    const rehearsal = connection.hub.call("wave.rehearse");
    if (canRehearse()) {
      this.open("rehearsal");
      this.progress = 0;
      void this.followProgress(requestId);
    }
    const reply = await rehearsal;
    if (requestId !== this.requestId) return;
    this.progress = null;
    this.show(reply);
  };

  /** Forgets what is shown and calls off what is awaited. */
  clear(): number {
    if (this.progress !== null) void connection.hub.call("rehearsal.cancel");
    [this.report, this.progress, this.pointed, this.outdated] = [null, null, null, false];
    return ++this.requestId;
  }

  private open(kind: ReportViewer["kind"]): void {
    selection.enterMode("select");
    [this.kind, panels.side] = [kind, "report"];
  }

  private show(reply: Reply<WaveReport>): void {
    if (!reply.ok) {
      if (panels.side === "report") panels.side = null;
      return notices.refuse(reply.message);
    }
    this.report = reply.value;
    this.overlay = reply.value.outcome === "failed" && reply.value.leaks.length > 0 ? "leaks" : "deaths";
    frameBattle(reply.value);
    notices.announce(describeOutcome(reply.value, this.kind === "rehearsal"));
  }

  private async followProgress(requestId: number): Promise<void> {
    const isAwaited = (): boolean => requestId === this.requestId && this.progress !== null;
    while (isAwaited()) {
      const reply = await connection.hub.call("rehearsal.progress");
      if (isAwaited() && reply.ok) this.progress = reply.value.share ?? this.progress;
      await new Promise((resolve) => setTimeout(resolve, PROGRESS_EVERY_MS));
    }
  }
}

export const reportViewer = new ReportViewer();

/** The scouts have nothing more to tell. */
export const canRehearse = (): boolean =>
  connection.game.run.phase === "planning" && connection.game.wavePlan.enemyCount !== null;

/** A report stays on the map while the player goes from it straight to building, and ends with its wave or run. */
export function expireReportOnChange(): void {
  const { run, wallPieces, buildings, traps, characters, villageUpgrades, zones } = $derived(connection.game);
  const inUse = $derived(panels.side === "report" || selection.tool.mode !== "select");
  $effect(() => {
    if (!inUse) untrack(() => reportViewer.clear());
  });

  const isFramed = $derived(panels.side === "report" && reportViewer.report !== null);
  $effect(() => (isFramed ? recenter : undefined));

  const runAndPhase = $derived(`${run.serial} ${run.phase}`);
  $effect(() => {
    void runAndPhase;
    untrack(() => {
      reportViewer.clear();
      if (panels.side === "report") panels.side = null;
    });
  });

  const defences = $derived(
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
    void [wallPieces, buildings, traps, defences];
    untrack(() => (reportViewer.outdated = reportViewer.kind === "rehearsal"));
  });
}
