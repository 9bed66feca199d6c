// The Share dialog, and the words in what it exports.

import { number, plural } from "./grammar.js";

type Size = { n: number };
type Step = { step: number };
type Span = { first: number; last: number };
type Frames = Span & { count: number; speed: number };
type Move = Step & { square: string };

const frames = (count: number) => plural(count, { one: "# frame", other: "# frames" });

export const share = {
  shareAs: "Share as",
  ways: { link: "Link", script: "Script", iframe: "Iframe", file: "File", picture: "Picture", gif: "GIF" },
  purposes: {
    link: "For a message, a handout or a slide.",
    script: "A live figure in your own site.",
    iframe: "For Canvas, Moodle and other sites that take no scripts.",
    file: "Queenstep in one file that opens with no network. Running a program in My solver needs more files.",
    picture: "For slides, papers and sites that take only images.",
    gif: "It keeps to 500 frames, 200 megapixels and 10\u00a0MB, and slows down rather than flash.",
  },
  preview: "Preview",
  opensPaused: ({ step }: Step) => `Opens paused at step ${number(step)}.`,
  playsFrom: ({ step }: Step) => `Plays from step ${number(step)}.`,
  opensThere: "Opens at the step that the preview is seeking.",
  opensPosition: "Opens with these queens.",
  opensView: {
    lesson: "Opens the lesson at this stop. For a script snippet, use Copy as HTML in the lesson.",
    race: "Opens Race with these settings. A snippet or a picture cannot carry a race.",
    growth: "Opens Growth with these settings. A snippet or a picture cannot carry the chart.",
    worksheet: "Opens the worksheet with these settings. For a copy on paper or a PDF, print it.",
    check: "Opens My solver without your program or log, which stay in this browser.",
  },

  from: "From step",
  to: "To step",
  here: "Here",
  fromHere: "From here",
  toHere: "To here",
  toTheEnd: "end",
  backwards: "The last step must not come before the first.",
  autoplay: "Autoplay",
  loop: "Loop",
  controls: "Controls",
  controlChoices: { full: "Full", minimal: "Minimal", none: "None" },

  host: "Address of the hosted page",
  unhosted: "Only this computer can open this page. Upload it to any web host, and give its address.",
  badHost: ({ text }: { text: string }) => `That is not a web address: ${text}.`,
  scriptSnippet: "Script snippet",
  iframeSnippet: "Iframe snippet",
  qr: "QR code of the link",
  enlargeQr: "Enlarge QR",
  qrNeedsHost: "A QR code needs a hosted page.",
  tooLongForQr: "This link is too long for a QR code.",
  includeScript: "Include the script",
  saveScript: ({ file }: { file: string }) => `Save ${file}`,
  /** Any other language has a second script. */
  scriptPlaces: {
    included: "The snippet holds the whole script, so there is nothing to host.",
    hosted: "It needs queenstep.js beside the hosted page. If it is not there, save and upload it.",
    unhosted: "It needs queenstep.js beside your post. Save it and put it there.",
  },
  saveHtml: "Save HTML",
  searchTitle: ({ n }: Size) => `Search for ${plural(n, { one: "# queen", other: "# queens" })}`,
  positionTitle: ({ n }: Size) => `Queens on a ${n} × ${n} board`,
  lessonTitle: "A lesson on backtracking",
  openInQueenstep: "Open this board in Queenstep",

  shows: "Picture of",
  pictures: {
    board: "The board",
    tree: "The tree so far",
    wholeTree: "The whole tree",
    strip: "The dry run",
  },
  noTree: "These moves make no tree.",
  savePng: "Save PNG",
  saveSvg: "Save SVG",
  noPng: "The browser could not make a PNG. Try SVG.",
  altText: "Alt text to go with it",
  alt: {
    board: ({ n, step, caption }: Size & Step & { caption: string }) =>
      `${n}-queens board at step ${number(step)}. ${caption}`,
    position: ({ n, caption }: Size & { caption: string }) => `A ${n} × ${n} board. ${caption}`,
    tree: ({ n, step }: Size & Step) => `The ${n}-queens search tree at step ${number(step)}.`,
    wholeTree: ({ n }: Size) => `The whole ${n}-queens search tree.`,
    strip: ({ n, first, last }: Size & Span) =>
      `The ${n}-queens board after each move, from step ${number(first)} to step ${number(last)}.`,
  },
  stripCut: ({ count, last }: { count: number; last: number }) =>
    `A strip holds ${number(count)} boards, so this one stops at step ${number(last)}.`,
  /** Under each small board of a strip, with room for about 20 letters. */
  moves: {
    start: "Start",
    place: ({ step, square }: Move) => `${number(step)}: place ${square}`,
    remove: ({ step, square }: Move) => `${number(step)}: take back ${square}`,
    reject: ({ step, square }: Move) => `${number(step)}: refuse ${square}`,
    solution: ({ step }: Step) => `${number(step)}: solution`,
    claim: ({ step }: Step) => `${number(step)}: claimed`,
    invalid: ({ step }: Step) => `${number(step)}: invalid`,
  },

  saveGif: "Save GIF",
  boardWidth: "Board width",
  pixels: ({ count }: { count: number }) => `${number(count)} px`,
  frameRate: "Frames a second",
  withCaption: "Caption",
  withTree: "Tree",
  everyStep: ({ count, speed, first, last }: Frames) =>
    `${frames(count)} at ${speed} a second: every step from ${number(first)} to ${number(last)}.`,
  thinned: ({ count, speed, first, last, stride }: Frames & { stride: number }) =>
    `${frames(count)} at ${speed} a second, thinned to fit: one step in every ${number(stride)} from ${number(first)} to ${number(last)}.`,
  gifSize: ({ count, kilobytes }: { count: number; kilobytes: number }) =>
    `It has ${frames(count)} in ${number(kilobytes)} kB.`,
  cancelled: "Cancelled.",
};
