// The name that others see.
import { browserStore } from "./stored.ts";

export const rememberedName = (): string | undefined => browserStore.get("name") ?? undefined;

export const rememberName = (name: string): void => void browserStore.set("name", name);
