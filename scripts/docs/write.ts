// Writes the generated pages of docs/.
import { writeFile } from "node:fs/promises";
import { OPERATIONS_PAGE, operationsPage } from "./operations.ts";

await writeFile(OPERATIONS_PAGE, await operationsPage());
