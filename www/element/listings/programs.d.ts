// The programs are imported as text. The JavaScript ones end in .cjs so that nothing mistakes them
// for modules of this package.
declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.java" {
  const text: string;
  export default text;
}
declare module "*.cpp" {
  const text: string;
  export default text;
}
declare module "*.cjs" {
  const text: string;
  export default text;
}
declare module "*.rs" {
  const text: string;
  export default text;
}
