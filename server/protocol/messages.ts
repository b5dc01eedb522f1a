/** The hub's addresses, and the parts of JSON-RPC 2.0 that both ends use. */
export const HUB_PATH = "/gamehub";
export const ORIGINS_PATH = "/origins";
export const PAGE_PATH = "/endgate/";

/** Also the id of the default room, which a link need not name. */
export const DEFAULT_SERVER_NAME = "main";

/** A client offers `plain` or `parts`, and beside it its key after the prefix. */
export const SUBPROTOCOLS = { plain: "endgate", parts: "endgate.parts", keyPrefix: "endgate.key." } as const;

export const CLOSE_CODES = {
  stopping: 1001,
  crashed: 1011,
  full: 1013,
  /** The link has been withdrawn or the room deleted, so coming back is no use. */
  unwelcome: 4000,
  /** The key is missing, or opens no such room. */
  badLink: 4001,
} as const;

export const ERROR_CODES = {
  /** The rules refused; `data.reason` says which. */
  refused: 1,
  parse_error: -32700,
  invalid_request: -32600,
  unknown_method: -32601,
  invalid_params: -32602,
  internal_error: -32603,
} as const;

export type RequestId = string | number | null;

export interface RpcError {
  code: number;
  message: string;
  data: { reason: string };
}

export type RpcResponse = { jsonrpc: "2.0"; id: RequestId } & ({ result: unknown } | { error: RpcError });

export interface PaceChanged {
  /** Ticks a heartbeat that an overloaded server manages; null once it keeps up again. */
  achievedSpeed: number | null;
}

/** A longer message closes the connection. The largest save is far shorter. */
export const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;
/** Only an owner sends saves. The longest wall chain is a fifth of this. */
export const MAX_GUEST_MESSAGE_BYTES = 256 * 1024;

export const notification = (method: string, params: unknown): string =>
  JSON.stringify({ jsonrpc: "2.0", method, params });
