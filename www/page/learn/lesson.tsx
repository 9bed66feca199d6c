// The lesson is an ordinary element with stops for children, so a teacher can copy it and make it her own.

import { computed } from "@preact/signals";
import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import {
  Button,
  copy,
  formatAttribute,
  type Name,
  type NQueensElement,
  Select,
  useSignalFor,
} from "../../toolkit.js";
import { focusBoard } from "../keys.js";
import { goTo, isEmbed, place, settings } from "../state/state.js";
import { boardWords, words } from "../state/words.js";
import { ArticleLink } from "../widgets/article-link.js";
import { Filled } from "../widgets/filled.js";
import { NQueens } from "../widgets/n-queens.js";
import { htmlOf } from "./html.js";
import { useResume } from "./resume.js";
import { type Slide, slidesOf } from "./slides.js";

const slides = computed(() => slidesOf(words.value.lesson));

/** The nearest slide to the one that the link names. */
const index = computed(() => {
  const [stop, slide] = [Number(place.value.stop ?? 1), Number(place.value.slide ?? 1)];
  const own = slides.value.filter((other) => other.stop === stop);
  return Math.max(slides.value.indexOf((own[slide - 1] ?? own[0]) as Slide), 0);
});

function turnTo({ stop }: NQueensElement): void {
  const slide = slides.peek()[stop - 1];
  if (slide) goTo({ stop: `${slide.stop}`, slide: `${slide.slide}` });
}

function SlideText({ slide: { board, question, text } }: { slide: Slide }) {
  const attributes = Object.entries(board).map(([name, value]) => [
    `data-${name}`,
    formatAttribute(name as Name, value),
  ]);
  return (
    <div {...Object.fromEntries(attributes)}>
      {question && (
        <p>
          <strong>{question}</strong>
        </p>
      )}
      {text && (
        <p>
          <Filled sentence={text} part={(name) => <output data-count={name} />} />
        </p>
      )}
    </div>
  );
}

export function Lesson() {
  const element = useRef<NQueensElement | null>(null);
  useResume(element);
  return <LessonBoard element={element} />;
}

/** The lesson at the slide that the link names. */
export function LessonBoard({ element }: { element: RefObject<NQueensElement | null> }) {
  const { lesson } = words.value;
  const outcome = useSignalFor("", [index.value]);
  const { labels, language: listed } = settings.value;
  const titles = slides.value
    .filter(({ slide }) => slide === 1)
    .map(({ stop, title }) => [stop, `${stop}. ${title}`] as const);
  const copyHtml = async () => {
    const isCopied = await copy(htmlOf(element.current as NQueensElement));
    outcome.value = isCopied ? lesson.copied : boardWords.peek().controls.clipboardBlocked;
  };
  const open = (stop: number) => {
    goTo({ stop: `${stop}`, slide: "1" });
    focusBoard();
  };
  const hasCode = `${slides.value[index.value]?.board.panels}`.includes("code");
  return (
    <NQueens
      class="screen takes-keys lesson"
      elementRef={element}
      settings={{ fill: true, stop: index.value + 1, labels, language: hasCode ? listed : null }}
      on={{ change: turnTo }}
    >
      <div slot="aside" class="aside row">
        <Select
          class="title"
          label={lesson.stop}
          value={slides.value[index.value]?.stop ?? 1}
          choices={titles}
          onChange={open}
        />
        {!isEmbed.value && (
          <div class="row extras">
            <ArticleLink />
            <Button class="quiet" onClick={copyHtml}>
              {lesson.copy}
            </Button>
          </div>
        )}
        <p class={outcome.value ? "toast" : "unseen"} role="status">
          {outcome}
        </p>
      </div>
      {slides.value.map((slide) => (
        <SlideText key={`${slide.stop} ${slide.slide}`} slide={slide} />
      ))}
    </NQueens>
  );
}
