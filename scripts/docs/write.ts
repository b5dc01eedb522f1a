// Writes the generated pages of docs/.
import { writeFile } from "node:fs/promises";
import { EMBEDDING_PAGE, embeddingPage } from "./embedding.ts";
import { OPERATIONS_PAGE, operationsPage } from "./operations.ts";

await writeFile(OPERATIONS_PAGE, await operationsPage());
await writeFile(EMBEDDING_PAGE, await embeddingPage());
