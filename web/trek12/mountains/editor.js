// Drawing a mountain: a new one, a copy, or a change to one that is saved.
import { html, useState } from "../../core/html.js";
import { useRemembered } from "../../core/memory.js";
import { go } from "../../core/router.js";
import { counted } from "../../core/wording.js";
import { Form, NameField, TextField } from "../../ui/controls.js";
import { Confirm, Dock, IconButton, Screen } from "../../ui/frame.js";
import { useWork } from "../../ui/toast.js";
import { Field } from "./field.js";
import { field, withCircle, withDangerTurned, withoutCircle, withTouchTurned } from "./grid.js";
import { addSheet, replaceSheet } from "./shelf.js";

const TOOLS = {
  circles: ["Circles", "Tap to add a circle, or to remove one."],
  danger: ["Danger", "Tap the circles that hold 6 at most."],
  touches: ["Touches", "Tap two circles to part or join them."],
};
const BLANK = { name: "", summit: 65, circles: [] };
const UNNAMED = "My mountain";
const MOST_ROOM = 7;

/** A phone keyboard's Done must not save a half-drawn mountain. @param {KeyboardEvent} event */
const leaveOnEnter = (event) => event.key === "Enter" && (event.preventDefault(), event.target.blur());

/** @param {{from?: import("../sheet.js").Mountain, replacing?: boolean}} props `from` is the sheet to start from */
export function Editor({ from, replacing }) {
  const start = from ? { ...from, name: replacing ? from.name : `${[...from.name].slice(0, 35).join("")} copy` } : BLANK;
  const [draft, setDraft] = useRemembered(`trek12:drawing:${replacing ? "edit" : "new"}:${from?.id ?? ""}`, start);
  const [tool, setTool] = useState("circles");
  const [held, hold] = useState(null);
  const [refusal, setRefusal] = useState(null);
  const [clearing, setClearing] = useState(false);
  const [busy, run] = useWork();
  const { room = 0, circles, name, summit, stars } = draft;
  const change = (fields) => (setRefusal(null), setDraft({ ...draft, ...fields }));

  const tapCircle = (circle) => {
    if (tool !== "touches") return change({ circles: (tool === "danger" ? withDangerTurned : withoutCircle)(circles, circle) });
    hold(held ? null : circle);
    if (held && held !== circle) change({ circles: withTouchTurned(circles, held, circle) });
  };
  const save = () =>
    run(async () => {
      const body = { name: name.trim() || UNNAMED, summit: Number(summit), stars, circles };
      const saved = await (replacing ? replaceSheet(from, body) : addSheet(body)).catch(setRefusal);
      if (!saved) return;
      setDraft(null);
      go(`/trek12/mountains/${saved.id}`, { replace: true });
    });

  return html`<${Screen} title=${replacing ? "Change a mountain" : "Draw a mountain"} subtitle=${counted(circles.length, "circle")} back=${`/trek12/mountains/${from?.id ?? ""}`}
    actions=${html`<${IconButton} icon="again" label="Start again" onClick=${() => setClearing(true)} />`}>
    <${Form} onSubmit=${save}>
      <${Field} circles=${circles} ...${field(circles, room)} marked=${held ? [held] : (refusal?.circles ?? [])} onCircle=${tapCircle}
        onPlace=${tool === "circles" && ((place) => change({ circles: withCircle(circles, place) }))} />
      <div class="naming" onKeyDown=${leaveOnEnter}>
        <${NameField} placeholder=${UNNAMED} value=${name} onInput=${(name) => change({ name })} />
        <${TextField} label="Summit" type="number" inputmode="numeric" min="0" max="999" required value=${summit} onInput=${(summit) => change({ summit })} />
      </div>
      <div class="row">
        <button type="button" disabled=${room >= MOST_ROOM} onClick=${() => change({ room: room + 1 })}>More room</button>
        ${room > 0 && html`<button type="button" onClick=${() => change({ room: room - 1 })}>Less room</button>`}
      </div>
      <${Dock}>
        ${refusal
          ? html`<p class="notice warning" role="alert">${refusal.message}</p>`
          : html`<small class="centred" role="status">${held ? "Now tap the other circle." : TOOLS[tool][1]}</small>`}
        <div class="pick tools">
          ${Object.entries(TOOLS).map(([id, [label]]) => html`<button type="button" aria-pressed=${id === tool} onClick=${() => (setTool(id), hold(null))}>${label}</button>`)}
          <button class="primary" disabled=${busy}>Save</button>
        </div>
      <//>
    <//>
    ${clearing &&
    html`<${Confirm} title="Start again?" action="Start again" onConfirm=${() => (setDraft(null), setRefusal(null), hold(null))} onClose=${() => setClearing(false)}>
      What you have drawn and not saved is forgotten.
    <//>`}
  <//>`;
}
