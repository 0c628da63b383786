import { playAll } from "./play-all.js";

playAll({ core: 14, clients: "solo" });
