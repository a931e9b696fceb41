// A finished game, stepped through move by move.
import { call } from "../core/api.js";
import { labelled } from "../core/connection.js";
import { html, useEffect, useState } from "../core/html.js";
import { Unloaded, useModule } from "../core/router.js";
import { loadWords, t } from "../core/words.js";
import { Dock, Screen } from "../ui/frame.js";
import { Slider } from "../ui/slider.js";
import { toast } from "../ui/toast.js";
import { GAMES } from "./games.js";
import { useAnswer } from "./use-answer.js";

loadWords("table/table");
loadWords("table/display");

const PLAYED = ["start", "move", "rival", "correction", "finish"];

/** @param {{table: import("./use-table.js").Table}} props */
export default function Replay({ table }) {
  const { code, view } = table;
  const drawn = useModule(`${view.game}/display.js`);
  const log = useAnswer(`/tables/${code}/log`);
  const steps = log?.entries.filter(({ kind, undone }) => !undone && PLAYED.includes(kind)) ?? [];
  const [index, setIndex] = useState(0);
  const [shown, show] = useState(null);
  const failed = (error) => toast(error.message);
  const step = steps[index];
  useEffect(() => {
    let wanted = true;
    if (step) call("GET", `/tables/${code}/log/${step.entry}`).then((then) => wanted && show({ then: labelled(then), step }), failed);
    return () => (wanted = false);
  }, [step]);

  const then = shown?.then;
  const name = (seat) => then.seats.find((each) => each.seat === seat)?.name ?? "";
  const past = then && { code, name, view: then, state: then.state, materials: table.materials, you: null, seat: null };
  return html`<${Screen} title=${GAMES[view.game]} subtitle=${t("table-step-through")} back=${`/t/${code}`}>
    ${drawn === false && html`<${Unloaded} />`}
    ${past && drawn && html`<${drawn.Step} table=${past} own=${then.own} rival=${then.rival} mover=${shown.step.seat} />`}
    <${Dock}>
      <p class="centred" role="status"><small class="muted">${t("table-replay-step", { step: index + 1, count: steps.length })}</small><br /><b>${shown?.step.lines.join(" · ")}</b></p>
      <${Slider} label=${t("table-replay-move")} count=${steps.length} index=${index} onChange=${setIndex} />
    <//>
  <//>`;
}
