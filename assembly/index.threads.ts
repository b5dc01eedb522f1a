// What the threaded build exports besides the core's interface.
export { runTask } from "./threads";
