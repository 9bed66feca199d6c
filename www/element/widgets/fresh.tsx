/** New words in a new node. In the old one, a browser would count them as the old words shifting. */
export function Fresh({ text }: { text: string }) {
  return <span key={text}>{text}</span>;
}
