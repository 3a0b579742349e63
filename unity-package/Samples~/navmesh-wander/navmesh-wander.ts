import { attach } from "wildseed/unity";

// Of a few reachable targets, a creature takes the one with the highest score.
attach().registerScore("northward", ({ target }) => target[2]);
