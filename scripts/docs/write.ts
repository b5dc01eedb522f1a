// Writes the generated pages of docs/.
import { writeFile } from "node:fs/promises";
import { CLI_OPTIONS_PAGE, cliOptionsPage } from "./cli-options.ts";
import { CONTENT_FIELDS_PAGE, contentFieldsPage } from "./content-fields.ts";
import { EMBEDDING_PAGE, embeddingPage } from "./embedding.ts";
import { OPERATIONS_PAGE, operationsPage } from "./operations.ts";

await writeFile(OPERATIONS_PAGE, await operationsPage());
await writeFile(EMBEDDING_PAGE, await embeddingPage());
await writeFile(CLI_OPTIONS_PAGE, await cliOptionsPage());
await writeFile(CONTENT_FIELDS_PAGE, await contentFieldsPage());
