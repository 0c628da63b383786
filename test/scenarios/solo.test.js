import { playAll } from "./play-all.js";

playAll({ clients: "solo" });
