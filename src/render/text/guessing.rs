//! The words of High/Low, its coach and the Number Game.

use std::ops::RangeInclusive;

use super::best_play::{about, guesses};
use crate::document::{BestPlayReport, GuessEvent, Prompt};
use crate::guess::NumberGame;
use crate::range::size;
use crate::render::markup::Markup;
use crate::render::markup::Meaning::{Accent, Doubtful, Faint};
use crate::render::page::{Page, Written};
use crate::render::screen::Screen;
use crate::text::{grouped, listed};
use crate::whole::Whole;

/// What the coach says is set in from the game.
const COACH: &str = "  ";
const REPLIES: &str = "Type low, high or correct, or just l, h or c.";

pub(super) fn write(event: &GuessEvent, page: &mut Page) -> Written {
    use GuessEvent::*;
    let side = |is_low| if is_low { "low" } else { "high" };
    let genes = format!("a whole number from {}", first_to_last(NumberGame::GENES));
    let line = match *event {
        GuessingHelp { at } => return page.prose(help(at, &genes)),
        NotWhole { ref typed, is_gene, has_doubtful_point } => {
            let what = if is_gene { "gene" } else { "guess" };
            let how =
                if has_doubtful_point { ", with no point in it" } else { " in digits, or quit" };
            format!("\"{typed}\" is not a {what}.  Type a whole number{how}.")
        }

        SecretChosen { min, max, tries } => {
            page.line(format!("I am thinking of a number between {min} and {max}."))?;
            let Some(tries) = tries else { return Ok(()) };
            format!("You have {}.", guesses(tries))
        }
        Missed { is_low, .. } => format!("Your guess is {}.", side(is_low)),
        Found { guesses: made } => {
            format!("Your guess is correct.  You made {} altogether.", guesses(made))
        }
        OutOfGuesses { secret } => format!("You are out of guesses.  The number was {secret}."),
        SecretRevealed { secret } => format!("The number was {secret}."),
        HighLowOver => "Thanks for playing High/Low.".to_owned(),

        GuessWasted => {
            let warning = "That guess could tell you nothing: it was already ruled out.";
            return coach(Doubtful.of(warning), page);
        }
        StillPossible { first, last, .. } => {
            return coach(format!("Still possible: {}.", left(first, last)), page);
        }
        Review { ref best, ref path, guesses, wasted } => {
            return review(best, path, guesses, wasted)
                .into_iter()
                .try_for_each(|it| coach(it, page));
        }

        PlayerChooses { min, max } => format!("Think of a number between {min} and {max}."),
        NotAReply => REPLIES.to_owned(),
        ProgramFound { secret, guesses: made } => {
            format!("Your number is {secret}.  I made {} altogether.", guesses(made))
        }
        ProgramOutOfGuesses => "I am out of guesses.  You win.".to_owned(),
        PlayerGaveUp { first, last } => format!("Your answers left {}.", left(first, last)),
        NoNumberBetween { low, high } => format!(
            "You said {low} was low and {high} was high, but no whole number lies between them."
        ),
        PastTheEnd { guess, is_low, min, max } => format!(
            "You said {guess} was {}, but your number was to be between {min} and {max}.",
            side(is_low)
        ),

        GeneExplained => return page.prose(GENE),
        NotAGene => format!("A gene is {genes}."),
        NumberChosen => format!(
            "I have a number from {}.  To quit, guess more than {}.",
            first_to_last(NumberGame::NUMBERS),
            NumberGame::LARGEST_GUESS
        ),
        Narrowed { is_low, first, last } => {
            let side = if is_low { "below" } else { "above" };
            format!("Your guess is {side} the number.  It is from {first} to {last}.")
        }
        NumberFound { guesses } => {
            format!("Correct!  You took {guesses} {}.", if guesses == 1 { "turn" } else { "turns" })
        }
        NumberGameOver => "Thanks for playing the Number Game.".to_owned(),
    };
    page.line(line)
}

const GENE: &str = "A gene decides which numbers you will get: the same gene gives the same games.";

fn help(at: Prompt, genes: &str) -> String {
    match at {
        Prompt::Gene => format!("{GENE}  Type {genes}, or quit."),
        Prompt::AnotherGame => "The y key starts the next game of this gene, and n quits.".into(),
        Prompt::Reply { .. } => {
            format!("Say how my guess stands to your number.  {REPLIES}  To end, give up or quit.")
        }
        _ => "Type a whole number, and I will say which side of mine it is on.  \
              Type give up to see my number, or quit to leave."
            .into(),
    }
}

fn first_to_last(range: RangeInclusive<i64>) -> String {
    format!("{} to {}", range.start(), range.end())
}

fn left(first: Whole, last: Whole) -> String {
    match size(&(first.0..=last.0)) {
        1 => format!("only {first}"),
        count => format!("{first} to {last} ({} numbers)", grouped(count)),
    }
}

fn coach(sentence: impl Into<Markup>, page: &mut Page) -> Written {
    page.lines(page.screen.wrap(COACH, sentence))
}

fn review(best: &BestPlayReport, path: &[Whole], made: u64, wasted: u64) -> Vec<String> {
    let (worst, mean) = (guesses(best.worst.into()), about(&best.mean.0));
    let (secret, length) = (path[path.len() - 1], guesses(path.len() as u64));
    let mut sentences = vec![
        format!(
            "Best play guesses the middle of what is left.  It takes at most {worst}, and {mean} on average."
        ),
        format!("It finds {secret} in {length}: {}.  You made {made}.", listed(path, "and")),
    ];
    sentences.extend(
        (wasted > 0).then(|| format!("{} of yours could tell you nothing.", guesses(wasted))),
    );
    sentences
}

/// One mark for each number, or for each equal share of a range that is wider than the screen.
pub(super) fn number_line(
    range: RangeInclusive<i64>,
    possible: RangeInclusive<i64>,
    screen: Screen,
) -> Markup {
    const FEWEST_MARKS: usize = 10;
    /// The indent, a space after one end and before the other, and a margin.
    const SPACES: usize = 6;
    let (min, max) = (range.start().to_string(), range.end().to_string());
    let columns = screen.columns.min(Screen::default().columns);
    let room = columns.saturating_sub(min.len() + max.len() + SPACES).max(FEWEST_MARKS);
    let marks = size(&range).min(room as u128);
    let place = |number: &i64| {
        (u128::from(number.abs_diff(*range.start())) * marks / size(&range)) as usize
    };
    let (from, to) = (place(possible.start()), place(possible.end()) + 1);
    Markup::from(format!("{COACH}{min} "))
        + Faint.of("·".repeat(from))
        + Accent.of("█".repeat(to - from))
        + Faint.of("·".repeat(marks as usize - to))
        + format!(" {max}")
}
