// The games that the page knows. Each has a folder of its id: see docs/page.md.
export const GAMES = { parks: "PARKS", trek12: "Trek 12" };
