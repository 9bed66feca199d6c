// Writing markup as text, for other people's pages.

export function escapeMarkup(text: string): string {
  return text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll('"', "&quot;");
}

/** An opening tag. An attribute with no text is written as its name alone. */
export function tag(name: string, attributes: Record<string, string | number>): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === "" ? ` ${key}` : ` ${key}="${escapeMarkup(String(value))}"`,
  );
  return `<${name}${written.join("")}>`;
}
