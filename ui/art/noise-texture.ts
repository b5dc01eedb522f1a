import { blankCanvas, randomAt } from "./pen.ts";

const SIZE = 512;

/** One colour channel of dabs: how many, how long and wide in pixels, and how far from level they may turn. */
const CHANNELS = [
  { rgb: [1, 0, 0], dabs: 2600, length: 30, width: 17, turn: 1.2, alpha: 0.16 },
  { rgb: [0, 1, 0], dabs: 7000, length: 8, width: 3, turn: 0.9, alpha: 0.36 },
  { rgb: [0, 0, 1], dabs: 900, length: 17, width: 1.4, turn: 0.08, alpha: 0.7 },
] as const;

/** Brush marks that tile, around mid grey: broad dabs in red, short strokes in green, ripples in blue. */
export function paintNoise(): HTMLCanvasElement {
  const noise = blankCanvas(SIZE, SIZE);
  noise.globalCompositeOperation = "lighter";
  CHANNELS.forEach(({ rgb, dabs, length, width, turn, alpha }, channel) => {
    const layer = blankCanvas(SIZE, SIZE);
    const ink = (level: number): string => `rgb(${rgb.map((part) => part * level).join(" ")})`;
    layer.fillStyle = ink(128);
    layer.fillRect(0, 0, SIZE, SIZE);
    layer.globalAlpha = alpha;
    for (let dab = 0; dab < dabs; dab++) {
      const chance = (salt: number): number => randomAt(dab, channel, salt);
      const size = 0.4 + 0.6 * chance(3);
      layer.fillStyle = ink(dab % 2 ? 255 : 0);
      for (const x of wrapped(chance(0) * SIZE, length)) {
        for (const y of wrapped(chance(1) * SIZE, length)) {
          layer.beginPath();
          layer.ellipse(x, y, length * size, width * size, (chance(2) - 0.7) * turn, 0, 2 * Math.PI);
          layer.fill();
        }
      }
    }
    noise.drawImage(layer.canvas, 0, 0);
  });
  return noise.canvas;
}

/** A mark that crosses an edge comes back in at the other. */
function wrapped(at: number, reach: number): number[] {
  return [at - SIZE, at, at + SIZE].filter((copy) => copy > -reach && copy < SIZE + reach);
}
