// What the owner's own device knows of the room: the address, the open tables, and the phones that ask.
import { call } from "../core/api.js";
import { html, useEffect, useState } from "../core/html.js";
import { loadWords, t } from "../core/words.js";
import { ownerToken } from "../logbook/owner.js";
import { Request } from "../table/requests.js";
import { Item } from "../ui/controls.js";
import { useWork } from "../ui/toast.js";

loadWords("owner/owner");

/** @typedef {{claims: number[], names: string[], host: boolean}} SeatRequest */
/** @typedef {{code: string, join_url: string, game: string, status: string, names: string[], requests: SeatRequest[]}} OpenTable */
/** @typedef {{address?: string, tables: OpenTable[], error?: {message: string, status?: number}}} Room */

// Asked for again and again, since a stream for each table would use up the browser's connections.
const EVERY = 1000;

export function useRoom() {
  const [room, setRoom] = useState(/** @type {Room} */ ({ tables: [] }));
  const token = ownerToken();
  useEffect(() => {
    let [wanted, timer, seen] = [Boolean(token), 0, ""];
    const look = async () => {
      if (!document.hidden) {
        /** @type {Room} */
        const now = await call("GET", "/open-tables", { token, tries: 1, wait: 5000 }).catch((error) => ({
          tables: [],
          error,
        }));
        if (wanted && seen !== (seen = JSON.stringify(now))) setRoom(now);
        if (now.error?.status === 403) return;
      }
      if (wanted) timer = setTimeout(look, EVERY);
    };
    if (wanted) look();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [token]);
  return room;
}

/** @param {{code: string, request: SeatRequest}} props */
function OneRequest({ code, request }) {
  const [busy, run] = useWork();
  const [answered, setAnswered] = useState(false);
  /** @param {boolean} agree */
  const answer = (agree) =>
    run(async () => {
      for (const claim of request.claims)
        await call("POST", `/tables/${code}/claims/${claim}`, { token: ownerToken(), body: { agree } });
      setAnswered(true);
    });
  // It keeps its place until the next look, or the next phone's request would move under the pointer.
  return html`<${Request} ...${request} where=${code} busy=${busy || answered} answer=${answer} />`;
}

/** @param {{tables: OpenTable[]}} props */
export const RequestsAt = ({ tables }) =>
  tables.flatMap(({ code, requests }) =>
    requests.map(
      (request) => html`<${OneRequest} key=${code + request.claims} code=${code} request=${request} />`,
    ),
  );

/** @param {{besides?: string | false}} props */
export function Requests({ besides }) {
  return html`<${RequestsAt} tables=${useRoom().tables.filter(({ code }) => code !== besides)} />`;
}

/** For the top of the home page and the logbook. */
export default function WayIn() {
  const { address, tables } = useRoom();
  return html`<${RequestsAt} tables=${tables} />
    <${Item} icon="qr" href="/owner/tables" title=${t("owner-title")} note=${address ? new URL(address).host : "…"} />`;
}
