import { z } from "zod";
import { boundedList } from "../bounded-schemas.ts";
import { contentFileSchema, description, id, name } from "./shared-fields.ts";

const wave = z.int().min(1).max(10);

const lessonFields = {
  fromWave: wave.describe("It is asked for before this wave and later ones, until it is done."),
  title: name.describe("The step's heading."),
  text: description,
};

const lesson = z.discriminatedUnion("build", [
  z.strictObject({
    build: z.literal("tower").describe("Towers of one kind, on the guide's wall."),
    ...lessonFields,
    kind: id.describe("From `towers` in structures.json."),
    count: z.int().min(1).max(8).describe("How many the village should have."),
  }),
  z.strictObject({
    build: z.literal("trap").describe("A ring of traps round the guide's wall."),
    ...lessonFields,
    kind: id.describe("From `traps` in structures.json."),
    metersOut: z.int().min(1).max(10).describe("From that wall to the ring."),
  }),
  z.strictObject({
    build: z.literal("wall").describe("A higher tier for the wall nearest the Endgate."),
    ...lessonFields,
    tier: z.int().min(2).max(8).describe("The tier to reach, counted from 1."),
  }),
]);

export const guide = contentFileSchema({
  ringRadiusMeters: z.int().min(6).max(15).describe("From the Endgate's centre to the first wall."),
  towersByWave: z
    .array(z.int().min(0).max(8))
    .min(1)
    .max(10)
    .describe("The towers that the guide wants before each wave. It ends when these waves are cleared."),
  zoneByWave: wave.describe("It asks for a zone before this wave."),
  lessons: boundedList(lesson, 0, 32).optional().describe("What else it has the player build, in order."),
  powerFromWave: wave.optional().describe("From this wave on, it shows where to aim the main hero's power."),
});

export type Lesson = z.infer<typeof lesson>;
