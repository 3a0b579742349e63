import { attach } from "wildseed/unity";

// The ore layer names this in its Filter field.
attach().registerFilter("southFacing", (site) => site.normal[2] < 0);
