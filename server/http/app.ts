import { STATUS_CODES } from "node:http";
import { join } from "node:path";
import compression from "compression";
import express, { type ErrorRequestHandler, type Express, type Response } from "express";
import helmet from "helmet";
import { log } from "../common/log.ts";
import type { Metrics } from "./metrics.ts";
import { ORIGINS_PATH, PAGE_PATH } from "../protocol/messages.ts";
import type { AccessControl } from "./access-control.ts";

/** The built page lies beside the built server. */
const PAGE_FOLDER = join(import.meta.dirname, "../../ui");

const CONTENT_POLICY = {
  defaultSrc: ["'self'"],
  scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
  imgSrc: ["'self'", "data:", "blob:"],
  fontSrc: ["'self'", "data:"],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'none'"],
  frameAncestors: ["'none'"],
};

function sendText(response: Response, status: number, text = STATUS_CODES[status]): void {
  response.status(status).type("text").send(`${text}\n`);
}

const hideError: ErrorRequestHandler = (error, _request, response, next) => {
  if (response.headersSent) return next(error);
  const status = error.status ?? 500;
  if (status >= 500) log.error({ err: error }, "A request failed");
  sendText(response, status);
};

export function createApp(accessControl: AccessControl, metrics: Metrics, isHealthy: () => boolean): Express {
  const app = express();
  app.use(
    helmet({
      contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
      // Whoever ends TLS decides this; the server speaks plain HTTP.
      strictTransportSecurity: false,
    }),
  );
  app.use((request, response, next) => {
    const refused = accessControl.checkSite(request);
    if (refused) sendText(response, refused.status, refused.sentence);
    else next();
  });
  app.use(compression());
  app.get("/", (request, response) => response.redirect(PAGE_PATH + request.url.replace(/^[^?]*/, "")));
  app.get("/healthz", (_request, response) =>
    sendText(response.set("Cache-Control", "no-store"), isHealthy() ? 200 : 503),
  );
  app.get("/metrics", async (request, response) => {
    if (!accessControl.ownsServer(request))
      return sendText(response, 401, "The metrics need the server owner's key.");
    response.set("Cache-Control", "no-store").type(metrics.registry.contentType);
    response.send(await metrics.registry.metrics());
  });
  app.get(ORIGINS_PATH, (request, response) => {
    const origins = accessControl.origins(request);
    if (origins) response.set("Cache-Control", "no-store").json(origins);
    else sendText(response, 401, "The addresses need a key of the room's owner.");
  });
  // Browsers give shared memory and their finest clock only to a page that is isolated from other origins.
  app.use(
    `${PAGE_PATH}lab`,
    helmet.crossOriginEmbedderPolicy(),
    // The core starts its threads from a script that it carries.
    helmet.contentSecurityPolicy({
      useDefaults: false,
      directives: { ...CONTENT_POLICY, workerSrc: ["'self'", "blob:"] },
    }),
  );
  // Vite names these files by their content.
  app.use(
    `${PAGE_PATH}assets`,
    express.static(join(PAGE_FOLDER, "assets"), { immutable: true, maxAge: "1y" }),
  );
  // These need no key: they are the same for everyone, and only the page can read a key after `#`.
  app.use(PAGE_PATH, express.static(PAGE_FOLDER));
  app.use((_request, response) => sendText(response, 404));
  app.use(hideError);
  return app;
}
