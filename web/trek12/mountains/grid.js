// A mountain being drawn: where a circle can go, and what each tap does.
import { range } from "../../core/html.js";
import { abut, distance } from "../contacts.js";

/** @typedef {import("../sheet.js").Circle} Circle */
/** @typedef {{x: number, y: number}} Place */

const RISE = Math.sqrt(3) / 2; // from one row of touching circles to the next
const [COLUMNS, ROWS] = [7, 7];
const CLEAR = 0.97; // between centres: any nearer, and two circles overlap

/** The two places where a circle would touch both of these. @param {Place} one @param {Place} other */
function nooks(one, other) {
  const apart = distance(one, other);
  if (apart > 2.001) return [];
  const aside = Math.sqrt(Math.max(0, 1 - (apart / 2) ** 2)) / apart;
  return [aside, -aside].map((side) => ({
    x: (one.x + other.x) / 2 + side * (other.y - one.y),
    y: (one.y + other.y) / 2 - side * (other.x - one.x),
  }));
}

/**
 * The field's corners, and its free places: a hex grid through the first circle. A sheet copied from
 * the box lies on no grid, so there they are the places that touch its circles.
 * @param {Circle[]} circles @param {number} room rings of places added around the usual field
 * @returns {{corners: Place[], places: Place[]}}
 */
export function field(circles, room) {
  const [xs, ys] = [circles.map(({ x }) => x), circles.map(({ y }) => y)];
  const [left, right] = [Math.min(0.5 - room, ...xs), Math.max(COLUMNS + room, ...xs)];
  const [top, bottom] = [Math.min(0.5 - room * RISE, ...ys), Math.max(0.5 + (ROWS - 1 + room) * RISE, ...ys)];
  const steps = (from, to, step) => range(Math.floor(from / step) - 1, Math.ceil(to / step) + 1);
  const first = circles[0] ?? { x: 0.5, y: 0.5 };
  const grid = steps(top - first.y, bottom - first.y, RISE).flatMap((row) =>
    steps(left - first.x, right - first.x, 1).map((column) => ({ x: first.x + column + (row & 1) / 2, y: first.y + row * RISE })),
  );
  const onGrid = circles.every((circle) => grid.some((place) => distance(place, circle) < 0.01));
  const around = ({ x, y }) => range(0, 5).map((turn) => ({ x: x + Math.cos((turn * Math.PI) / 3), y: y + Math.sin((turn * Math.PI) / 3) }));
  const snug = () => [...circles.flatMap((one) => circles.slice(one.circle).flatMap((other) => nooks(one, other))), ...circles.flatMap(around)];
  const taken = [...circles];
  for (const place of onGrid ? grid : snug()) {
    const inside = place.x > left - 0.01 && place.x < right + 0.01 && place.y > top - 0.01 && place.y < bottom + 0.01;
    if (inside && taken.every((other) => distance(place, other) > CLEAR)) taken.push(place);
  }
  return { corners: [{ x: left, y: top }, { x: right, y: bottom }], places: taken.slice(circles.length) };
}

/** Makes two circles touch, or parts them if they do. @param {Circle[]} circles @param {number} one @param {number} other */
export const withTouchTurned = (circles, one, other) =>
  circles.map((each) => {
    if (each.circle !== one && each.circle !== other) return each;
    const far = one + other - each.circle;
    return { ...each, touches: each.touches.includes(far) ? each.touches.filter((circle) => circle !== far) : [...each.touches, far] };
  });

/** It touches the circles beside it. @param {Circle[]} circles @param {Place} place */
export function withCircle(circles, { x, y }) {
  const added = { circle: circles.length + 1, x, y, limit: 12, touches: [] };
  return circles.filter((each) => abut(each, added)).reduce((all, each) => withTouchTurned(all, each.circle, added.circle), [...circles, added]);
}

/** The later circles are numbered again. @param {Circle[]} circles @param {number} gone */
export function withoutCircle(circles, gone) {
  const closed = (circle) => circle - (circle > gone);
  return circles
    .filter(({ circle }) => circle !== gone)
    .map((each) => ({ ...each, circle: closed(each.circle), touches: each.touches.filter((circle) => circle !== gone).map(closed) }));
}

/** @param {Circle[]} circles @param {number} circle */
export const withDangerTurned = (circles, circle) => circles.map((each) => (each.circle === circle ? { ...each, limit: each.limit < 12 ? 12 : 6 } : each));
