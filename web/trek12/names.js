// Telling the box's mountains from those that players draw.

/** @param {{id: string}} sheet */
export const isFromBox = ({ id }) => ["dunai", "kagkot", "dhaulagiri"].includes(id);
