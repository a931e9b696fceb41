// Drawing a mountain: a new one, a copy, or a change to one that is saved.
import { html, useEffect, useState } from "../../core/html.js";
import { useRemembered } from "../../core/memory.js";
import { go } from "../../core/router.js";
import { language, loadWords, t } from "../../core/words.js";
import { Form, NameField, TextField } from "../../ui/controls.js";
import { Confirm, Dock, IconButton, Screen } from "../../ui/frame.js";
import { useWork } from "../../ui/toast.js";
import { Field } from "./field.js";
import { field, withCircle, withDangerTurned, withoutCircle, withTouchTurned } from "./grid.js";
import { addSheet, replaceSheet } from "./shelf.js";

loadWords("trek12/mountains");
loadWords("trek12/sheet");

const TOOLS = ["circles", "danger", "touches"];
const BLANK = { name: "", summit: 65, circles: [] };
const MOST_ROOM = 7;

/** Cut so that it still fits a name's 40 letters. @param {string} name */
const copyName = (name) => t("trek12-copy-name", { name: [...name].slice(0, 40 - t("trek12-copy-name", { name: "" }).length).join("") });

/** A phone keyboard's Done must not save a half-drawn mountain. @param {KeyboardEvent} event */
const leaveOnEnter = (event) => event.key === "Enter" && (event.preventDefault(), event.target.blur());

/** @param {{from?: import("../sheet.js").Mountain, replacing?: boolean}} props `from` is the sheet to start from */
export function Editor({ from, replacing }) {
  const start = from ? { ...from, name: replacing ? from.name : copyName(from.name) } : BLANK;
  const [draft, setDraft] = useRemembered(`trek12:drawing:${replacing ? "edit" : "new"}:${from?.id ?? ""}`, start);
  const [tool, setTool] = useState("circles");
  const [held, hold] = useState(null);
  const [refusal, setRefusal] = useState(null);
  // The server worded it, in the language before.
  useEffect(() => setRefusal(null), [language().tag]);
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
      const body = { name: name.trim() || t("trek12-unnamed"), summit: Number(summit), stars, circles };
      const saved = await (replacing ? replaceSheet(from, body) : addSheet(body)).catch(setRefusal);
      if (!saved) return;
      setDraft(null);
      go(`/trek12/mountains/${saved.id}`, { replace: true });
    });

  return html`<${Screen} title=${replacing ? t("trek12-editor-change") : t("trek12-editor-draw")} subtitle=${t("trek12-circle-count", { count: circles.length })} back=${`/trek12/mountains/${from?.id ?? ""}`}
    actions=${html`<${IconButton} icon="again" label=${t("trek12-start-again")} onClick=${() => setClearing(true)} />`}>
    <${Form} onSubmit=${save}>
      <${Field} circles=${circles} ...${field(circles, room)} marked=${held ? [held] : (refusal?.circles ?? [])} onCircle=${tapCircle}
        onPlace=${tool === "circles" && ((place) => change({ circles: withCircle(circles, place) }))} />
      <div class="naming" onKeyDown=${leaveOnEnter}>
        <${NameField} placeholder=${t("trek12-unnamed")} value=${name} onInput=${(name) => change({ name })} />
        <${TextField} label=${t("trek12-editor-summit")} type="number" inputmode="numeric" min="0" max="999" required value=${summit} onInput=${(summit) => change({ summit })} />
      </div>
      <div class="row">
        <button type="button" disabled=${room >= MOST_ROOM} onClick=${() => change({ room: room + 1 })}>${t("trek12-more-room")}</button>
        ${room > 0 && html`<button type="button" onClick=${() => change({ room: room - 1 })}>${t("trek12-less-room")}</button>`}
      </div>
      <${Dock}>
        ${refusal
          ? html`<p class="notice warning" role="alert">${refusal.message}</p>`
          : html`<small class="centred" role="status">${held ? t("trek12-editor-other-circle") : t(`trek12-tool-hint-${tool}`)}</small>`}
        <div class="pick tools">
          ${TOOLS.map((id) => html`<button type="button" aria-pressed=${id === tool} onClick=${() => (setTool(id), hold(null))}>${t(`trek12-tool-name-${id}`)}</button>`)}
          <button class="primary" disabled=${busy}>${t("save")}</button>
        </div>
      <//>
    <//>
    ${clearing &&
    html`<${Confirm} title=${t("trek12-editor-clear-ask")} action=${t("trek12-start-again")} onConfirm=${() => (setDraft(null), setRefusal(null), hold(null))} onClose=${() => setClearing(false)}>
      ${t("trek12-editor-clear-note")}
    <//>`}
  <//>`;
}
