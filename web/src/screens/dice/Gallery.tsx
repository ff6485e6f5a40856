/** Rolls from real games, each of which teaches a piece of the notation. */

import { memo } from "preact/compat";
import { linkTo } from "../../state/link";

const EXAMPLES: {
  game: string;
  question: string;
  dice: string[];
  lesson: string;
  measure?: string;
}[] = [
  {
    game: "Catan",
    question: "Which number pays?",
    dice: ["2d6"],
    lesson: "2d6 adds up two six-sided dice.",
  },
  {
    game: "Dungeons & Dragons",
    question: "An ability score",
    dice: ["3d6", "4d6kh3"],
    lesson: "kh3 keeps the highest three.",
  },
  {
    game: "Dungeons & Dragons",
    question: "Advantage and disadvantage",
    dice: ["d20", "2d20kh1", "2d20kl1"],
    lesson: "kl1 keeps the lowest.",
    measure: "at-least",
  },
  {
    game: "Dungeons & Dragons",
    question: "Great weapon fighting",
    dice: ["2d6ro<=2", "d12ro<=2"],
    lesson: "ro rerolls once, and r as often as it takes.",
  },
  {
    game: "Dungeons & Dragons",
    question: "Damage, with misses and critical hits",
    dice: ["let r = d20; if r == 20 then 2d8+3 else if r+5 >= 15 then d8+3 else 0"],
    lesson: "let names a roll, and if chooses by it.",
  },
  {
    game: "Apocalypse World",
    question: "A hit, and a strong hit",
    dice: ["2d6+1 >= 7", "2d6+1 >= 10"],
    lesson: "A comparison comes to one chance.",
  },
  {
    game: "Call of Cthulhu",
    question: "A skill of 45",
    dice: ["d% <= 45"],
    lesson: "d% rolls 1 to 100.",
  },
  {
    game: "Fate",
    question: "A Fair skill",
    dice: ["4dF+2"],
    lesson: "dF is marked minus, blank and plus.",
  },
  {
    game: "Shadowrun",
    question: "Hits on twelve dice",
    dice: ["12d6cs>=5"],
    lesson: "cs counts the dice that match.",
    measure: "at-least",
  },
  {
    game: "Chronicles of Darkness",
    question: "Ten-again",
    dice: ["6d10!cs>=8"],
    lesson: "! adds a die for each top face.",
  },
  {
    game: "Savage Worlds",
    question: "A trait and the wild die",
    dice: ["max(d8!!, d6!!)"],
    lesson: "!! explodes into the same die, and max takes the better.",
    measure: "at-least",
  },
  {
    game: "Risk",
    question: "Three dice attack one",
    dice: ["3d6kh1 > d6"],
    lesson: "Either side of a comparison may be rolled.",
  },
  {
    game: "Betrayal at House on the Hill",
    question: "The haunt roll",
    dice: ["6d{0,1,2}"],
    lesson: "Braces list a die's own faces.",
  },
];

export const Gallery = memo(function Gallery() {
  return (
    <section aria-labelledby="gallery">
      <h2 id="gallery">Learn by example</h2>
      <ul class="gallery">
        {EXAMPLES.map(({ game, question, dice, lesson, measure }) => (
          <li key={question}>
            <a
              class="card"
              href={String(linkTo("odds", { dice, measure }))}
              onClick={() => scrollTo(0, 0)}
            >
              <span class="label">{game}</span>
              <b>{question}</b>
              <code>{dice.join("\n")}</code>
              <span>{lesson}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
});
