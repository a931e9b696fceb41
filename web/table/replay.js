// A finished game, stepped through move by move.
import { call } from "../core/api.js";
import { html, useEffect, useState } from "../core/html.js";
import { Unloaded, useModule } from "../core/router.js";
import { Dock, Screen } from "../ui/frame.js";
import { Slider } from "../ui/slider.js";
import { toast } from "../ui/toast.js";
import { GAMES } from "./games.js";

const PLAYED = ["start", "move", "correction", "finish"];

/** @param {{table: import("./use-table.js").Table}} props */
export default function Replay({ table }) {
  const { code, view } = table;
  const drawn = useModule(`${view.game}/display.js`);
  const [steps, setSteps] = useState([]);
  const [index, setIndex] = useState(0);
  const [shown, show] = useState(null);
  const failed = (error) => toast(error.message);
  useEffect(() => {
    call("GET", `/tables/${code}/log`).then(({ entries }) => setSteps(entries.filter(({ kind, undone }) => !undone && PLAYED.includes(kind))), failed);
  }, []);
  const step = steps[index];
  useEffect(() => {
    let wanted = true;
    if (step) call("GET", `/tables/${code}/log/${step.entry}`).then((then) => wanted && show({ then, step }), failed);
    return () => (wanted = false);
  }, [step]);

  const then = shown?.then;
  const name = (seat) => then.seats.find((each) => each.seat === seat)?.name ?? "";
  const past = then && { code, name, view: then, state: then.state, materials: table.materials, you: null, seat: null };
  return html`<${Screen} title=${GAMES[view.game]} subtitle="Step through" back=${`/t/${code}`}>
    ${drawn === false && html`<${Unloaded} />`}
    ${past && drawn && html`<${drawn.Step} table=${past} own=${then.own} mover=${shown.step.seat} />`}
    <${Dock}>
      <p class="centred" role="status"><small class="muted">${index + 1} of ${steps.length}</small><br /><b>${shown?.step.lines.join(" · ")}</b></p>
      <${Slider} label="Move" count=${steps.length} index=${index} onChange=${setIndex} />
    <//>
  <//>`;
}
