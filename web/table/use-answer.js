// What a panel or the replay reads from the server, beside the live view.
import { call } from "../core/api.js";
import { useEffect, useState } from "../core/html.js";
import { language } from "../core/words.js";
import { toast } from "../ui/toast.js";

/**
 * Null at first. Fetched again when `fresh` or the language changes, and an overtaken answer is dropped.
 * @param {string | false} path @param {string | null} [token] @param {unknown} [fresh]
 */
export function useAnswer(path, token, fresh) {
  const [answer, setAnswer] = useState(null);
  useEffect(() => {
    if (!path) return;
    let wanted = true;
    call("GET", path, { token }).then(
      (answered) => wanted && setAnswer(answered),
      (error) => wanted && toast(error.message),
    );
    return () => void (wanted = false);
  }, [path, token, fresh, language().tag]);
  return answer;
}
