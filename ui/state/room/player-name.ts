// The name that others see.
import { browserStore } from "../../common/browser-storage.ts";

export const rememberedName = (): string | undefined => browserStore.get("name") ?? undefined;

export const rememberName = (name: string): void => void browserStore.set("name", name);
