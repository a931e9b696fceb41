// A paper sheet, line by line and zone by zone. The server adds the bonuses and the frowns.
import { call } from "../../core/api.js";
import { html, range, useEffect, useState } from "../../core/html.js";
import { signed } from "../../core/wording.js";
import { language, loadWords, t } from "../../core/words.js";
import { Dock } from "../../ui/frame.js";
import { Icon } from "../../ui/icon.js";
import { shieldLastTap } from "../../ui/shield.js";
import { CountingNote } from "./typing.js";

loadWords("trek12/totals");

/**
 * @typedef {object} Counted as the API takes it; a count is absent until it is given
 * @property {number[]} lines
 * @property {number} [longest_line]
 * @property {number[]} zones
 * @property {number} [largest_zone]
 * @property {number} [frowns]
 */

/** In the order asked. `keys` is the first and the last number offered, and `most` the last after "More". */
const STEPS = /** @type {const} */ ([
  { id: "lines", field: "lines", part: "lines", keys: [1, 23], most: 49 },
  { id: "longest", field: "longest_line", part: "line_bonus", keys: [2, 12], most: 20, of: "lines" },
  { id: "zones", field: "zones", part: "zones", keys: [1, 23], most: 49 },
  { id: "largest", field: "largest_zone", part: "zone_bonus", keys: [2, 12], most: 20, of: "zones" },
  { id: "frowns", field: "frowns", part: "frown_points", keys: [0, 10], most: 20 },
]);
/** @typedef {(typeof STEPS)[number]} Step */

/** A bonus is asked about only if there is a group to earn it. @param {Counted} counted */
const stepsOf = (counted) => STEPS.filter((step) => !("of" in step) || counted[step.of].length > 0);

/** The last answer stays while the next is on its way, but is not `fresh`. @param {Counted} counted */
function useSum(counted) {
  const asked = JSON.stringify(counted);
  const [answer, setAnswer] = useState(/** @type {{to?: string, score?: any, problem?: string}} */ ({}));
  useEffect(() => {
    let wanted = true;
    call("POST", "/trek12/sums", { body: counted }).then(
      (score) => wanted && setAnswer({ to: asked, score }),
      (error) => wanted && setAnswer({ to: asked, problem: error.message }),
    );
    return () => void (wanted = false);
  }, [asked, language().tag]);
  return { ...answer, fresh: answer.to === asked };
}

/** @param {{step: Step, picked: unknown, onPick: (number: number) => void}} props */
function Keys({ step, picked, onPick }) {
  const [all, setAll] = useState(false);
  return html`<div class="keys" role="group" aria-label=${t(`trek12-count-ask-${step.id}`)}>
    ${range(step.keys[0], all ? step.most : step.keys[1]).map(
      (number) =>
        html`<button aria-pressed=${number === picked || undefined} onClick=${() => onPick(number)}>${number}</button>`,
    )}
    ${!all && html`<button aria-label=${t("trek12-count-more")} onClick=${() => setAll(true)}><${Icon} name="plus" /></button>`}
  </div>`;
}

/** @param {{points: number[], onChange: (points: number[]) => void}} props */
const Entered = ({ points, onChange }) => html`<div class="entered">
  ${points.map(
    (each, index) => html`<button aria-label=${t("trek12-count-remove", { points: each })}
      onClick=${() => onChange(points.filter((_, other) => other !== index))}>${each}<${Icon} name="close" /></button>`,
  )}
  ${!points.length && html`<${CountingNote} />`}
</div>`;

/**
 * @param {object} props
 * @param {Counted} [props.counted]
 * @param {number} [props.at] the step; kept in the draft, since the game may finish and draw this anew
 * @param {(changes: {counted?: Counted, step?: number}) => void} props.onChange
 * @param {(counted: Counted) => void} props.onSave
 * @param {boolean} props.disabled
 */
export default function Counting({ counted = { lines: [], zones: [] }, at = 0, onChange, onSave, disabled }) {
  const step = STEPS[at];
  const { score, problem, fresh } = useSum(counted);
  const steps = stepsOf(counted);
  const value = counted[step.field];
  const next = steps[steps.indexOf(step) + 1];
  const complete = steps.every(({ field }) => counted[field] !== undefined);
  /** @param {number | number[]} given @param {Step} [then] */
  const give = (given, then = step) => {
    const changed = { ...counted, [step.field]: given };
    if (!changed.lines.length) delete changed.longest_line;
    if (!changed.zones.length) delete changed.largest_zone;
    onChange({ counted: changed, step: STEPS.indexOf(then) });
  };
  const goOn = () => {
    shieldLastTap();
    onChange({ step: STEPS.indexOf(next) });
  };
  /** @param {number} number */
  const pick = (number) => {
    if (Array.isArray(value)) return give([...value, number]);
    shieldLastTap();
    give(number, next);
  };
  /** @param {Step} each */
  const worth = ({ field, part }) =>
    score && counted[field] !== undefined
      ? signed([score[part]].flat().reduce((sum, points) => sum + points, 0))
      : "–";
  const total = fresh && score && complete && signed(score.total);
  return html`<div class="count-steps">
      ${STEPS.map(
        (
          each,
        ) => html`<button aria-pressed=${each === step} disabled=${!steps.includes(each)} onClick=${() => onChange({ step: STEPS.indexOf(each) })}>
          <b>${worth(each)}</b> <small>${t(`trek12-count-step-${each.id}`)}</small>
        </button>`,
      )}
    </div>
    <div class="halves">
      <div class="field">
        <h3 aria-live="polite">${t(`trek12-count-ask-${step.id}`)}</h3>
        ${Array.isArray(value) && html`<${Entered} points=${value} onChange=${give} />`}
        ${problem && html`<p class="notice warning" role="alert">${problem}</p>`}
      </div>
      <${Keys} key=${step.id} step=${step} picked=${value} onPick=${pick} />
    </div>
    <${Dock}>
      <div class="row">
        <button class=${complete ? "tall" : "primary"} disabled=${!next || value === undefined} onClick=${goOn}>
          ${t("trek12-count-next")}
        </button>
        <button class=${complete ? "primary" : "tall"} disabled=${disabled || !complete} onClick=${() => onSave(counted)}>
          ${total ? t("trek12-count-save", { total }) : t("save")}
        </button>
      </div>
    <//>`;
}
