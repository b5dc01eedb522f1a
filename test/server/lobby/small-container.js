// Preloaded into a test server: its container holds as many bytes as this module's query says.
process.constrainedMemory = () => Number(new URL(import.meta.url).search.slice(1));
