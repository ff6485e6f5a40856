//! Answers to what a program asks besides guesses: a name, a level, the bounds, another game.

use super::lexicon::Lexicon;
use super::range;
use super::tokens::{Term, Token, lines, terms, tokenize};
use super::vocabulary::GUESS;

static PRESS: Lexicon = Lexicon::new(
    "press hit drücke drücken drück presiona presione pulsa pulse appuyez appuie pressione aperte \
     premi druk нажми нажмите 按",
);
static KEY: Lexicon = Lexicon::new(
    "enter return key space taste eingabetaste intro tecla entrée touche invio клавишу 回车 任意键",
);
static YES: Lexicon = Lexicon::new("y yes j ja s si sim o oui t tak e evet д да 是");
static NO: Lexicon = Lexicon::new("n no nein non não nee nie nej h н нет 否");
static READY: Lexicon = Lexicon::new(
    "play_again another_game another_round ready want_to like_to wanna nochmal noch_einmal rejouer \
     otra_vez jugar jogar",
);
static NAME: Lexicon = Lexicon::new(
    "name username nickname who heißt heisst llamas tu_nombre su_nombre nom prénom appelles nome \
     naam imię имя зовут 名字 姓名",
);
static LOWER_BOUND: Lexicon = Lexicon::new(
    "min minimum lower lowest smallest low start starting untere untergrenze kleinste mínimo inferior \
     inférieure minimale нижнюю нижняя минимальное 最小 下限",
);
static UPPER_BOUND: Lexicon = Lexicon::new(
    "max maximum upper highest largest biggest high end ending top obere obergrenze größte máximo \
     superior supérieure maximale верхнюю верхняя максимальное 最大 上限",
);
static HOW_MANY: Lexicon = Lexicon::new("how_many wie_viele cuántos combien quantas сколько");
static CHOICE: Lexicon = Lexicon::new(
    "level difficulty mode option choice schwierigkeit schwierigkeitsgrad auswahl nivel dificultad \
     opción niveau difficulté choix nível dificuldade opção уровень сложность 难度",
);
static EASY: Lexicon = Lexicon::new("easy leicht einfach fácil facile легкий");
static PLAY: Lexicon =
    Lexicon::new("play start new_game spielen starten jugar jouer jogar gioca играть начать 开始");

/// The answers that set the bounds: a small range is judged soonest.
const BOUNDS: [&str; 2] = ["1", "20"];
pub(crate) const OWN_NAME: &str = "Referee";

/// The line that asks, passing over a bare `>` beneath it.
fn asking_line(text: &str) -> &str {
    text.lines().rev().find(|line| line.contains(char::is_alphabetic)).unwrap_or_default()
}

fn terms_of(text: &str) -> Vec<Term> {
    terms(&tokenize(text))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// What to type to carry on, where `text` ends by waiting for a key or for a yes.
pub(crate) fn consent(text: &str) -> Option<String> {
    let line = asking_line(text);
    let asked = terms_of(line);
    let words: Vec<&str> = words(line).collect();
    let is = |lexicon: &Lexicon, word: &str| lexicon.has(&terms_of(word));
    // The last such pair, so that the `s` of `let's` or a Spanish `y` is not taken for a yes.
    let no = words.iter().rposition(|word| is(&NO, word));
    let yes = no.and_then(|no| {
        let mut near = words[no.saturating_sub(5)..no].iter().rev();
        let yes =
            near.clone().find(|word| word.chars().count() == 1 && is(&YES, word) && **word != "o");
        yes.or_else(|| near.find(|word| is(&YES, word)))
    });
    if let Some(yes) = yes.filter(|_| line.contains(['/', '(', '[', '?', '\'', '"'])) {
        Some((*yes).to_owned())
    } else if let Some(yes) = first_of_two_letters(line).filter(|_| !GUESS.is_in(&asked)) {
        Some(yes.to_string())
    } else if PRESS.is_in(&asked) && KEY.is_in(&asked) && !asks_for_a_number(&asked) {
        Some(String::new())
    } else {
        (READY.is_in(&asked) && line.contains('?') && !GUESS.is_in(&asked)).then(|| "y".to_owned())
    }
}

/// The no that goes with `yes`.
pub(crate) fn refusal(yes: &str) -> &'static str {
    if yes.chars().count() == 1 { "n" } else { "no" }
}

/// What to type where `text` waits after a game, and not for a yes or a no.
pub(crate) fn parting_answer(text: &str) -> &'static str {
    if NAME.is_in(&terms_of(asking_line(text))) { OWN_NAME } else { "" }
}

/// The `k` of `(k/e)`: in any language, the yes comes first.
fn first_of_two_letters(line: &str) -> Option<char> {
    let marks: Vec<char> = line.chars().filter(|c| !c.is_whitespace()).collect();
    marks.windows(5).find_map(|marks| match *marks {
        ['(' | '[', yes, '/', no, ')' | ']'] if yes.is_alphabetic() && no.is_alphabetic() => {
            Some(yes)
        }
        _ => None,
    })
}

/// Tells `type a guess and press Enter` from `press Enter to guess again`.
fn asks_for_a_number(asked: &[Term]) -> bool {
    static NUMBER: Lexicon = Lexicon::new("number zahl número nombre число");
    let press = PRESS.places(asked).next().map_or(0, |place| place.start);
    GUESS.is_in(&asked[..press]) || NUMBER.is_in(&asked[..press])
}

/// The answer, where the words show that `text` ends in a question and not in a call for a guess.
pub(crate) fn evident_answer(text: &str) -> Option<String> {
    let line = tokenize(asking_line(text));
    let asked = terms(&line);
    if let Some(answer) = consent(text) {
        return Some(answer);
    }
    let ranges = range::mentions(&line);
    let has_wide_range = ranges.iter().any(|found| found.range.end() - found.range.start() > 4);
    let answer = match (LOWER_BOUND.is_in(&asked), UPPER_BOUND.is_in(&asked)) {
        _ if let Some(choice) = label(&line).and_then(|_| menu_choice(text)) => {
            return Some(choice);
        }
        _ if HOW_MANY.is_in(&asked) => "20",
        _ if GUESS.is_in(&asked) && !CHOICE.is_in(&asked) => return None,
        _ if NAME.is_in(&asked) => OWN_NAME,
        // `Highest: 20` states a bound.
        _ if matches!(
            line[..],
            [.., Token::Digits(_)] | [.., Token::Digits(_), Token::Mark('.')]
        ) =>
        {
            return None;
        }
        (true, false) if !has_wide_range => BOUNDS[0],
        (false, true) if !has_wide_range => BOUNDS[1],
        _ if let Some(choice) = menu_choice(text).filter(|_| !has_wide_range) => {
            return Some(choice);
        }
        _ if CHOICE.is_in(&asked) && !GUESS.is_in(&asked) => {
            return offered(text).into_iter().next();
        }
        _ => return None,
    };
    Some(answer.to_owned())
}

/// The number of the entry that starts a game, in a menu of numbered lines.
fn menu_choice(text: &str) -> Option<String> {
    let tokens = tokenize(text);
    let entries: Vec<_> = lines(&tokens).filter_map(|line| Some((label(line)?, line))).collect();
    let has = |wanted| entries.iter().any(|&(label, _)| label == wanted);
    let play = entries.iter().find(|(_, line)| PLAY.is_in(&terms(line)));
    (has(1) && (has(2) || has(0))).then(|| play.map_or(1, |&(label, _)| label).to_string())
}

/// The number that a line of a menu starts with.
fn label(line: &[Token]) -> Option<i64> {
    match line.iter().find(|token| !matches!(token, Token::Mark(_)))? {
        Token::Digits(label) => Some(*label),
        _ => None,
    }
}

/// The choices that a question seems to offer, the likeliest first.
pub(crate) fn offered(text: &str) -> Vec<String> {
    let line = asking_line(text);
    let numbered = words(line).find(|&word| word == "1");
    let marked = line.split(['\'', '"', '(', '[']).skip(1).filter_map(|rest| words(rest).next());
    let easy = words(text).find(|word| EASY.has(&terms_of(word)));
    let lettered =
        text.lines().filter_map(|line| words(line).next().filter(|word| word.len() == 1));
    let choices = numbered.into_iter().chain(marked.take(2)).chain(lettered.take(1)).chain(easy);
    choices.flat_map(|choice| [choice.to_owned(), choice.to_lowercase()]).collect()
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
            assert_eq!(evident_answer(question).as_deref(), Some(answer), "{question}");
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
            assert_eq!(evident_answer(prompt), None, "{prompt}");
        }
    }
}
