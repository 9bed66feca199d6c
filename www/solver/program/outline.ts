/** A function, a method or another statement at the top of a program, described alike for both languages. */
export interface Part {
  /** Its place among the top-level statements. */
  index: number;
  /** Absent for a statement that is not a definition. A constructor has its class's name. */
  name?: string;
  /** The class of a method. */
  owner?: string;
  /** The expression through which it is called, if that is not its name: a static method's, say. */
  path?: string;
  parameters: string[];
  required: number;
  /** The outer names that it mentions. */
  names: string[];
  /** Those, and all the attributes that it mentions. */
  uses: string[];
  /** The outer names that it assigns. */
  sets: string[];
  /** Whether it, or a function inside it, calls itself. */
  recurses: boolean;
  returnsValue: boolean;
  /** Whole numbers that it assigns to a name, or passes to a function of that name. */
  constants: { name: string; value: number; isArgument: boolean }[];
  text: string;
}

export type Outline = { parts: Part[] } | { syntax: { line: number; message: string } };
