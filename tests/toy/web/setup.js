import { html, useState } from "../core/html.js";
import { loadWords, t } from "../core/words.js";
import { createTable } from "../table/create.js";
import { Form, NameField } from "../ui/controls.js";
import { Dock, Screen } from "../ui/frame.js";

loadWords("pebbles/pebbles");

export default function Setup() {
  const [name, setName] = useState("");
  return html`<${Screen} title="Pebbles">
    <${Form} onSubmit=${() => createTable("pebbles", {}, { seats: [{ name }] })}>
      <${NameField} required value=${name} onInput=${setName} />
      <${Dock}><button class="primary">${t("pebbles-set-table")}</button><//>
    <//>
  <//>`;
}
