// How an order reaches the server. The page has either mailed.js or live.js, which fills this in.

export const CHANNEL = /** @type {Channel} */ ({});
