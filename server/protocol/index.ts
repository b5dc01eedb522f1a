/** `endgate/client`: the hub's client and wire formats, for browsers and Node. */
export type * from "../../host/index.ts";
export type { Reply } from "./calls.ts";
export { type ConnectionStatus, HubClient, type HubEvents } from "./client.ts";
export { connect, type ConnectedClient } from "./connect.ts";
export { type BodyFrame, type DeathsFrame, type DensityFrame, FrameDecoder } from "./frames/decoder.ts";
export { BODY_STATUS } from "./frames/status.ts";
export { hubAddress } from "./links.ts";
export { applyLiveChanged, type ListChange, type LiveChanged } from "./snapshot-patch.ts";
export * from "./rooms.ts";
export type { View, ViewRequest } from "./view-rectangle.ts";
