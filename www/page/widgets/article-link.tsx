import { words } from "../state/words.js";

/** A downloaded page has no article beside it. */
export function ArticleLink() {
  if (document.documentElement.dataset.address !== undefined) return null;
  return (
    <a href="article.html" hreflang="en">
      {words.value.page.article}
    </a>
  );
}
