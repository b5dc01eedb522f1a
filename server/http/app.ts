import { type IncomingMessage, STATUS_CODES } from "node:http";
import { join } from "node:path";
import compression from "compression";
import express, { type ErrorRequestHandler, type Express, type Response } from "express";
import helmet from "helmet";
import { log } from "../log.ts";
import { SHELL_PATH } from "../protocol/messages.ts";

/** The built shell lies beside the built server. */
const SHELL_FOLDER = join(import.meta.dirname, "../../ui");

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

export interface AppOptions {
  isForeign(request: IncomingMessage): boolean;
  isHealthy(): boolean;
}

function say(response: Response, status: number, text = STATUS_CODES[status]): void {
  response.status(status).type("text").send(`${text}\n`);
}

const hideError: ErrorRequestHandler = (error, _request, response, next) => {
  if (response.headersSent) return next(error);
  const status = error.status ?? 500;
  if (status >= 500) log.error({ err: error }, "A request failed");
  say(response, status);
};

export function createApp({ isForeign, isHealthy }: AppOptions): Express {
  const app = express();
  app.use(
    helmet({
      contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
      // Whoever ends TLS decides this; the server speaks plain HTTP.
      strictTransportSecurity: false,
    }),
  );
  app.use((request, response, next) =>
    isForeign(request)
      ? say(response, 403, "This server answers only to its own address and pages.")
      : next(),
  );
  app.use(compression());
  app.get("/", (_request, response) => response.redirect(SHELL_PATH));
  app.get("/healthz", (_request, response) =>
    say(response.set("Cache-Control", "no-store"), isHealthy() ? 200 : 503),
  );
  // Vite names these files by their content.
  app.use(
    `${SHELL_PATH}assets`,
    express.static(join(SHELL_FOLDER, "assets"), { immutable: true, maxAge: "1y" }),
  );
  app.use(SHELL_PATH, express.static(SHELL_FOLDER));
  app.use((_request, response) => say(response, 404));
  app.use(hideError);
  return app;
}
