import { playAll } from "./play-all.js";

playAll({ core: 13, clients: "crowd" });
