import "@fontsource/alegreya-sans/latin-500.css";
import "@fontsource/alegreya-sans/latin-700.css";
import "@fontsource/cinzel/latin-700.css";
import "uplot/dist/uPlot.min.css";
import "../theme.css";
import "./lab.css";
import { mount } from "svelte";
import Lab from "./Lab.svelte";

mount(Lab, { target: document.body });
