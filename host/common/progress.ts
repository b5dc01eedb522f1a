/** Told, now and then, what share of a long job is done. */
export type OnProgress = (share: number) => void;
