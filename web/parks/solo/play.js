// All that a Season's screen needs in solo, fetched as one.
export { EventChoices, EventPrompt, EventTrail } from "./event.js";
export { Piles } from "./rangers.js";
export { AtHand, Reply, stride } from "./reply.js";
export { SeasonSteps } from "./season-steps.js";
