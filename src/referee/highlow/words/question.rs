//! Answers to what a guessing game asks before the first guess.

use std::ops::RangeInclusive;

use super::range::mentions;
use super::side::Side;
use super::vocabulary::GUESS;
use crate::referee::language::lexicon::Lexicon;
use crate::referee::language::question::{
    OWN_NAME, asking_line, asks_for_a_name, consent, label, menu_choice, offered,
};
use crate::referee::language::tokens::{Token, terms, tokenize};

static LOWER_BOUND: Lexicon = Lexicon::new(
    "min minimum lower lowest smallest low start starting untere untergrenze kleinste mínimo \
     inferior inférieure minimale нижнюю нижняя минимальное 最小 下限",
);
static UPPER_BOUND: Lexicon = Lexicon::new(
    "max maximum upper highest largest biggest high end ending top obere obergrenze größte máximo \
     superior supérieure maximale верхнюю верхняя максимальное 最大 上限",
);
static HOW_MANY: Lexicon =
    Lexicon::new("how_many number_of wie_viele cuántos combien quantas сколько");
static TRIES: Lexicon =
    Lexicon::new("tries attempts guesses turns versuche intentos essais tentativas попыток");
static CHOICE: Lexicon = Lexicon::new(
    "level difficulty mode option choice schwierigkeit schwierigkeitsgrad auswahl nivel dificultad \
     opción niveau difficulté choix nível dificuldade opção уровень сложность 难度",
);

/// The end of the range that `text` asks for, if it asks for one.
pub(crate) fn bound_asked(text: &str) -> Option<Side> {
    let line = tokenize(asking_line(text));
    let asked = terms(&line);
    let mut named =
        Side::BOTH.into_iter().zip([&LOWER_BOUND, &UPPER_BOUND]).filter(|(_, it)| it.is_in(&asked));
    let (side, _) = named.next().filter(|_| named.next().is_none())?;
    (!TRIES.is_in(&asked) && !mentions(&line).iter().any(|found| found.is_wide())).then_some(side)
}

/// The answer, where the words show that `text` ends in a question and not in a call for a guess.
/// A program that asks for its bounds is given `bounds`.
pub(crate) fn evident_answer(text: &str, bounds: &RangeInclusive<i64>) -> Option<String> {
    let line = tokenize(asking_line(text));
    let asked = terms(&line);
    if let Some(answer) = consent(text).or_else(|| label(&line).and_then(|_| menu_choice(text))) {
        return Some(answer);
    }
    let has_wide_range = mentions(&line).iter().any(|found| found.is_wide());
    // `Highest: 20` states a bound.
    let is_statement =
        matches!(line[..], [.., Token::Digits(_)] | [.., Token::Digits(_), Token::Mark('.')]);
    let asks_for_a_guess = GUESS.is_in(&asked);
    match bound_asked(text) {
        _ if HOW_MANY.is_in(&asked) => Some("20".to_owned()),
        _ if asks_for_a_guess && !CHOICE.is_in(&asked) => None,
        _ if asks_for_a_name(text) => Some(OWN_NAME.to_owned()),
        _ if is_statement => None,
        Some(side) => Some(side.end(bounds).to_string()),
        _ => menu_choice(text).filter(|_| !has_wide_range).or_else(|| {
            offered(text).into_iter().next().filter(|_| CHOICE.is_in(&asked) && !asks_for_a_guess)
        }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_questions_get_fitting_answers() {
        let cases = [
            ("What's your name? ", "Referee"),
            ("1) Easy (1-10)\n2) Hard (1-100)\n> ", "1"),
            ("1. Play\n2. High score\n", "1"),
            ("Press ENTER to start...", ""),
            ("Let's play again? (Y/N)\n> ", "Y"),
            ("¿Jugar otra vez? (s/n): ", "s"),
            ("Uudestaan (k/e)?", "k"),
            ("Rejouer ? (o/n)", "o"),
            ("Type 'yes' or 'no': ", "yes"),
            ("Enter the lower bound: ", "1"),
            ("Maximum: ", "20"),
            ("1) Rules\n2) Play\n3) Quit\n> ", "2"),
            ("Choose a difficulty. Type 'easy' or 'hard': ", "easy"),
            ("Level (1-3): ", "1"),
        ];
        for (question, answer) in cases {
            assert_eq!(evident_answer(question, &(1..=20)).as_deref(), Some(answer), "{question}");
        }
    }

    #[test]
    fn a_call_for_a_guess_is_no_question() {
        for prompt in [
            "Type a number and press Enter: ",
            "Take a guess.",
            "Highest: 20\n",
            "Entrez un nombre : ",
        ] {
            assert_eq!(evident_answer(prompt, &(1..=20)), None, "{prompt}");
        }
    }
}
