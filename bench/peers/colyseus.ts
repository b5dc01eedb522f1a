/** The horde as a Colyseus state, in its smallest fields and at Endgate's own precision. */
import { Decoder, Encoder, schema, t } from "@colyseus/schema";
import type { WirePeer } from "../peers.ts";

const Body = schema({ x: t.uint16(), y: t.uint16(), archetype: t.uint8() }, "Body");
const Horde = schema({ bodies: t.map(Body) }, "Horde");

Encoder.BUFFER_SIZE = 2 ** 22;

export const createWire: WirePeer["createWire"] = (stepsPerMeter) => {
  const [horde, copy] = [new Horde(), new Horde()];
  const [encoder, decoder] = [new Encoder(horde), new Decoder(copy)];
  let hasJoined = false;
  return {
    send({ id, x, y, archetype }) {
      const dead = new Set(horde.bodies.keys());
      id.forEach((number, index) => {
        const key = number.toString(36);
        if (!dead.delete(key)) horde.bodies.set(key, new Body());
        // Only the fields whose values change are sent.
        Object.assign(horde.bodies.get(key) ?? {}, {
          x: Math.floor((x[index] as number) * stepsPerMeter),
          y: Math.floor((y[index] as number) * stepsPerMeter),
          archetype: archetype[index],
        });
      });
      for (const key of dead) horde.bodies.delete(key);

      const message = hasJoined ? encoder.encode() : encoder.encodeAll();
      encoder.discardChanges();
      decoder.decode(message);
      hasJoined = true;
      return message;
    },
    held(id) {
      const body = copy.bodies.get(id.toString(36));
      return body && { x: body.x / stepsPerMeter, y: body.y / stepsPerMeter };
    },
  };
};
