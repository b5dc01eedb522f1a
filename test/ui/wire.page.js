// Runs in the page before the shell does, and follows its socket. The browser's own reports of frames reach a test
// in their own time, whereas whatever is read here is current.
(() => {
  /** Notices, labels and banners leave after so long. The socket's own timers are outside it, or set while it is shut. */
  const NOTICE_MS = { least: 1500, most: 9000 };
  const NEVER_MS = 2 ** 31 - 1;

  const { send } = WebSocket.prototype;
  const { parse } = JSON;
  const { setTimeout } = window;
  const unanswered = new Set();
  let socket = null;
  let held = null;
  let lastId = 0;
  const isOpen = () => socket?.readyState === WebSocket.OPEN;

  const wire = (window.wire = {
    /** The methods that the page has called. */
    calls: [],
    /** The server's sentence for each call that it refused. */
    refusals: [],

    /** Resolves once the page holds the game as it is now, and the answers to all that it has sent. */
    async catchUp() {
      if (!isOpen()) return;
      // The server sends a client the changes that it lacks before this answer, which the page ignores.
      const id = `wire ${++lastId}`;
      unanswered.add(id);
      send.call(socket, JSON.stringify({ jsonrpc: "2.0", id, method: "state.live" }));
      while (isOpen() && unanswered.size > 0) await new Promise((resolve) => setTimeout(resolve, 2));
    },

    /** Keeps the page's calls from the server until `release`. */
    hold: () => void (held = []),
    release() {
      for (const text of held) send.call(socket, text);
      held = null;
    },
  });

  function follow(current) {
    if (current !== socket) unanswered.clear();
    socket = current;
  }

  WebSocket.prototype.send = function (text) {
    follow(this);
    const { id, method } = parse(text);
    wire.calls.push(method);
    if (id !== undefined) unanswered.add(id);
    if (held) held.push(text);
    else send.call(this, text);
  };

  // A long answer comes in parts, so it is noted once parsed.
  JSON.parse = (...text) => {
    const message = parse(...text);
    if (message?.jsonrpc && unanswered.delete(message.id) && message.error)
      wire.refusals.push(message.error.message);
    return message;
  };

  // What the page shows for a few seconds stays, so that a slow machine cannot miss it.
  window.setTimeout = (act, ms, ...rest) =>
    setTimeout(act, isOpen() && ms >= NOTICE_MS.least && ms <= NOTICE_MS.most ? NEVER_MS : ms, ...rest);
})();
