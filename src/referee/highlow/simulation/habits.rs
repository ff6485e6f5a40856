//! The ways in which simulated programs differ.

use std::time::Duration;

use crate::random::Random;
use crate::referee::highlow::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    CrashesAtWin,
    Hangs,
    Floods,
    NoRange,
    RedrawsAlways,
    RedrawsOnce,
    NeverWins,
    HintsAtTheWin,
    Swapped,
    OneTooMany,
    OneTooFew,
    DrawsFromHalf,
    NoSeed,
    CountsOneLess,
    NoCount,
    RefusesOutside,
    RefusesRepeats,
    RefusesKnownMisses,
    KeepsAByte,
    QuitsBelowTheRange,
}

/// Each fault, with the one rule that it breaks.
pub(super) const FAULTS: [(Fault, Rule); 20] = [
    (Fault::CrashesAtWin, Rule::Plays),
    (Fault::Hangs, Rule::Plays),
    (Fault::Floods, Rule::Plays),
    (Fault::NoRange, Rule::AnnouncesRange),
    (Fault::RedrawsAlways, Rule::Consistent),
    (Fault::RedrawsOnce, Rule::Consistent),
    (Fault::NeverWins, Rule::Consistent),
    (Fault::HintsAtTheWin, Rule::Consistent),
    (Fault::Swapped, Rule::Direction),
    (Fault::OneTooMany, Rule::InRange),
    (Fault::OneTooFew, Rule::ReachesEnds),
    (Fault::DrawsFromHalf, Rule::ReachesEnds),
    (Fault::NoSeed, Rule::Unpredictable),
    (Fault::CountsOneLess, Rule::Counts),
    (Fault::NoCount, Rule::Counts),
    (Fault::RefusesOutside, Rule::SillyGuesses),
    (Fault::RefusesRepeats, Rule::SillyGuesses),
    (Fault::RefusesKnownMisses, Rule::SillyGuesses),
    (Fault::KeepsAByte, Rule::SillyGuesses),
    (Fault::QuitsBelowTheRange, Rule::SillyGuesses),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    Name,
    Level,
    Bottom,
    Top,
    Again,
}

impl Question {
    pub(super) fn text(self, voice: &Voice) -> &'static str {
        voice.questions[self as usize]
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Afterwards {
    Exits(i32),
    /// Sleeps before it tells the count.
    Pauses,
    Asks,
    Restarts,
}

#[derive(Clone, Debug)]
pub(super) struct Habits {
    pub(super) voice: &'static Voice,
    pub(super) taunts: &'static [&'static str],
    pub(super) question: Option<Question>,
    pub(super) range: (i64, i64),
    pub(super) shifts_range: bool,
    pub(super) tries: Option<usize>,
    pub(super) afterwards: Afterwards,
    pub(super) seeds_from_clock: bool,
    /// It is shown a clock of its own when the referee asks.
    pub(super) sees_fake_clock: bool,
    pub(super) start_up: Duration,
}

impl Habits {
    pub(super) fn from_seed(seed: u64) -> Self {
        fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
            choices[random.below(choices.len() as u64) as usize]
        }
        let random = &mut Random::from_seed(!seed);
        let questions =
            [None, None, None, Some(Question::Name), Some(Question::Level), Some(Question::Bottom)];
        let question = pick(random, &questions);
        Self {
            voice: &VOICES[random.below(VOICES.len() as u64) as usize],
            taunts: pick(random, &[&[""], &[""], TAUNTS]),
            question,
            range: pick(
                random,
                &[(0, 20), (0, 20), (1, 10), (1, 10), (1, 5), (-9, 9), (1, 20), (1, 100)],
            ),
            shifts_range: question.is_none() && random.below(8) == 0,
            tries: pick(random, &[None, None, None, None, Some(4), Some(6), Some(10)]),
            afterwards: pick(
                random,
                &[
                    Afterwards::Exits(0),
                    Afterwards::Exits(7),
                    Afterwards::Pauses,
                    Afterwards::Asks,
                    Afterwards::Restarts,
                ],
            ),
            seeds_from_clock: random.below(3) == 0,
            start_up: Duration::from_millis(pick(random, &[2, 20, 80])),
            sees_fake_clock: random.below(2) == 0,
        }
    }
}

const TAUNTS: &[&str] =
    &["Oh dear.", "Don't give up!", "Have another go.", "Low effort.", "", "Ha!"];

/// All that a program says. The first line of `win` has no count.
#[derive(Debug)]
pub(super) struct Voice {
    pub(super) title: &'static str,
    pub(super) range: &'static str,
    pub(super) prompt: &'static str,
    pub(super) low: &'static [&'static str],
    pub(super) high: &'static [&'static str],
    pub(super) win: &'static str,
    pub(super) loss: &'static str,
    pub(super) refusal: &'static str,
    /// In the order of `Question`.
    questions: [&'static str; 5],
    pub(super) yes: &'static str,
    /// The vocabulary knows its words for high and low.
    pub(super) is_known: bool,
}

const ENGLISH: Voice = Voice {
    title: "Welcome to High/Low",
    range: "I am thinking of a number between {low} and {high}.",
    prompt: "Take a guess.",
    low: &["Your guess is low."],
    high: &["Your guess is high."],
    win: "Your guess is correct.\nYou made {count} guesses. Thanks for playing High/Low.",
    loss: "The correct number was {secret}.",
    refusal: "That will not do.",
    questions: [
        "What is your name?",
        "Level (1-3):",
        "Lowest number:",
        "Highest number:",
        "Play again? (y/n)",
    ],
    yes: "y",
    is_known: true,
};

static VOICES: [Voice; 9] = [
    ENGLISH,
    Voice {
        range: "From {low}\nto {high}",
        prompt: "Guess #{turn}: ",
        low: &["Incorrect, it's higher than {guess}."],
        high: &["Incorrect, it's lower than {guess}."],
        win: "Yes, it was {secret}! New high score!\nTries: {count}",
        ..ENGLISH
    },
    Voice {
        range: "Lowest: {low}\nHighest: {high}",
        prompt: "> ",
        low: &["{guess} is too low, try higher"],
        high: &["{guess} is too high, try lower"],
        ..ENGLISH
    },
    Voice {
        low: &["Higher!", "Too small.", "My number is bigger."],
        high: &["Lower!", "Too big.", "My number is smaller."],
        ..ENGLISH
    },
    Voice {
        low: &["My number is greater than your guess."],
        high: &["Your guess is greater than my number."],
        ..ENGLISH
    },
    Voice {
        title: "Rules:\n1. I choose\n2. You choose\n3. I say too high or too low",
        prompt: "Number: ",
        win: "Bull's-eye!\nTurns: {count}\nThank you so much for playing this little program of mine",
        loss: "It was {secret}.\nThank you so much for playing this little program of mine",
        ..ENGLISH
    },
    Voice {
        prompt: "Attempt {turn}, {left} left: ",
        low: &["So close! A bit higher.", "Too low", "Way too low"],
        high: &["So close! Just a tad lower.", "Too high", "Way too high"],
        ..ENGLISH
    },
    Voice {
        title: "Das große Zahlenraten",
        range: "Meine Zahl liegt zwischen {low} und {high}.",
        prompt: "{turn}. Versuch: ",
        low: &["Zu klein!"],
        high: &["Zu groß!"],
        win: "Richtig, {secret}!\nDu hast {count} Versuche gebraucht.",
        loss: "Leider verloren.",
        refusal: "Ungültige Eingabe.",
        questions: ["Wie heißt du?", "Stufe 1, 2 oder 3?", "Von:", "Bis:", "Nochmal? (j/n)"],
        yes: "j",
        is_known: true,
    },
    Voice {
        title: "Hauska arvauspeli",
        range: "Luku on välillä {low} - {high}",
        prompt: "Arvaus: ",
        low: &["Liian pieni"],
        high: &["Liian suuri"],
        win: "Oikein meni!\nArvauksia: {count}",
        loss: "Hävisit, luku oli {secret}",
        refusal: "Ei kelpaa",
        questions: ["Kuka olet?", "Taso?", "Alaraja:", "Yläraja:", "Uudestaan, k vai e?"],
        yes: "k",
        is_known: false,
    },
];
