// What the timings of the element and the page share.

export const ALL_PANELS = "code+stack+arrays+tree+solutions";
export const SCRIPT = '<script src="/dist/queenstep.js"></script>';

export const median = (times) => Math.round(times.toSorted((a, b) => a - b)[times.length >> 1]);
