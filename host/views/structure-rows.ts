import type { Structure } from "../rules/structure-index.ts";
import type { GameState } from "../session/game-state.ts";

/** Rows for a list of structures, each made again only when one of the readings that it shows has changed. */
export class StructureRows<Some extends Structure, Row> {
  #rows: Row[] = [];
  readonly #readings: number[][] = [];

  constructor(
    private readonly structures: readonly Some[],
    private readonly readingsOf: (game: GameState, structure: Some) => number[],
    private readonly view: (structure: Some, readings: number[]) => Row,
  ) {}

  read(game: GameState): Row[] {
    let rows = this.#rows;
    this.structures.forEach((structure, index) => {
      const [now, before] = [this.readingsOf(game, structure), this.#readings[index]];
      if (before?.every((reading, place) => reading === now[place])) return;
      if (rows === this.#rows) rows = [...rows];
      rows[index] = this.view(structure, now);
      this.#readings[index] = now;
    });
    return (this.#rows = rows);
  }
}
