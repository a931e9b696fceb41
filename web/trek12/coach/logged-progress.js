// A player's progress in the logbook. The server reviews one more of their games each time it is asked.
import { html, useEffect, useState } from "../../core/html.js";
import { ownerToken } from "../../logbook/owner.js";
import { useAwaited } from "../waiting.js";
import { Progress } from "./charts.js";
import { Awaiting } from "./parts.js";

/** @param {{name: string}} props */
export default function LoggedProgress({ name }) {
  const [round, setRound] = useState(0);
  const asked = useAwaited("POST", "/trek12/progress", { token: ownerToken(), body: { name } }, round);
  useEffect(() => void (asked.answer?.waiting && setRound(round + 1)), [asked.answer]);
  /** @type {{games: {lost: number}[], waiting: number}} */
  const { games, waiting } = asked.answer ?? asked.earlier ?? { games: [], waiting: 0 };
  return html`<${Progress} losses=${games.map(({ lost }) => lost)} waiting=${waiting}
    children=${asked.error && html`<${Awaiting} ...${asked} />`} />`;
}
