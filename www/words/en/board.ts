import { opening } from "./grammar.js";

type Named = { square: string };

export const board = {
  label: ({ n }: { n: number }) => `Chessboard, ${n} by ${n}`,
  square: ({ row, column }: { row: string; column: string }) => `row ${row}, column ${column}`,
  holds: {
    queen: ({ square }: Named) => `${opening(square)}: queen`,
    pin: ({ square }: Named) => `${opening(square)}: pinned queen`,
    safe: ({ square }: Named) => `${opening(square)}: safe`,
    attacked: ({ square }: Named) => `${opening(square)}: attacked`,
    marked: ({ square }: Named) => `${opening(square)}: marked`,
    empty: ({ square }: Named) => `${opening(square)}: empty`,
  },
};
