/** Rolls from real games: each game's best-known question, and lessons in the notation. */

import { memo } from "preact/compat";
import QUESTIONS from "../../../../docs/questions.json";
import { type Changes, linkTo } from "../../state/link";

const EXAMPLES: {
  game: string;
  question: string;
  dice: string[];
  lesson: string;
  measure?: string;
  for?: string[];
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
    game: "Betrayal at House on the Hill",
    question: "The haunt roll",
    dice: ["6d{0,1,2}"],
    lesson: "Braces list a die's own faces.",
  },
  {
    game: "Dungeons & Dragons",
    question: "Hitting each armour class",
    dice: ["d20+5 >= ac", "2d20kh1+5 >= ac"],
    for: ["ac=10..20"],
    lesson: "A comparison comes to one chance, and a name with a range makes a table.",
  },
  {
    game: "Shadowrun",
    question: "Any pool against any threshold",
    dice: ["count((pool)d6 >= 5) >= hits"],
    for: ["pool=2..14", "hits=1..5"],
    lesson: "Two names make a grid.",
  },
  {
    game: "Dungeons & Dragons",
    question: "The best score, if two must be 15 or more",
    dice: ["let a = 6#4d6kh3; highest(a) given count(a >= 15) >= 2"],
    lesson: "6# rolls six times, and given counts only the rolls that pass.",
  },
  {
    game: "Savage Worlds",
    question: "Each trait die, with the wild die",
    dice: ["max(d(sides)!!, d6!!) >= 4", "max(d(sides)!!, d6!!) >= 8"],
    for: ["sides=4,6,8,10,12"],
    lesson: "!! explodes into the same die, and max takes the better.",
  },
];

const PROGRAMS = [
  {
    game: "Blades in the Dark",
    question: "The best die of each pool",
    program: `loop N over {1..4} {
  output [highest 1 of Nd6] named "[N]d6"
}`,
    lesson: "Type or paste an AnyDice program, and it runs as one. Each output gets its odds.",
  },
  {
    game: "Dungeons & Dragons",
    question: "Surviving death saves",
    program: `\\ A 1 fails twice, and a 20 ends it. \\
function: save R:n after WON:n and LOST:n {
  if R >= 10 { WON: WON + 1 }
  else { LOST: LOST + 1 + (R = 1) }
  if R = 20 | WON = 3 { result: 1 }
  if LOST >= 3 { result: 0 }
  result: [save d20 after WON and LOST]
}
output [save d20 after 0 and 0] = 1 named "Lives"`,
    lesson: "A function runs for each face of a die, and may call itself.",
  },
];

export const Gallery = memo(function Gallery() {
  return (
    <>
      <section aria-labelledby="gallery">
        <h2 id="gallery">Learn by example</h2>
        <ul class="gallery">
          {EXAMPLES.map(({ game, question, lesson, ...fields }) => (
            <Card key={question} game={game} question={question} fields={fields} says={lesson} />
          ))}
        </ul>
      </section>
      <section aria-labelledby="anydice">
        <h2 id="anydice">AnyDice programs</h2>
        <ul class="gallery anydice">
          {PROGRAMS.map(({ program, lesson, ...titles }) => (
            <Card key={program} {...titles} fields={{ dice: program.split("\n") }} says={lesson} />
          ))}
        </ul>
      </section>
      <section aria-labelledby="questions">
        <h2 id="questions">What players ask</h2>
        <ul class="gallery questions">
          {QUESTIONS.map(({ game, question, dice, answer }) => (
            <Card
              key={game}
              game={game}
              question={question}
              fields={{ dice: [dice] }}
              says={answer}
            />
          ))}
        </ul>
      </section>
    </>
  );
});

type CardProps = {
  game: string;
  question: string;
  fields: Changes & { dice: string[] };
  says: string;
};

function Card({ game, question, fields, says }: CardProps) {
  return (
    <li>
      <a class="card" href={String(linkTo("odds", fields))} onClick={() => scrollTo(0, 0)}>
        <span class="label">{game}</span>
        <b>{question}</b>
        <code>{fields.dice.join("\n")}</code>
        <span>{says}</span>
      </a>
    </li>
  );
}
