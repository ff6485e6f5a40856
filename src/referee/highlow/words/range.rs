//! Finds the range in what a program says before the first guess.

use std::ops::RangeInclusive;

use super::side::Side;
use crate::referee::language::lexicon::Lexicon;
use crate::referee::language::tokens::{Term, Token, terms};
use crate::referee::limits::MAX_MAGNITUDE;

static LINKS: Lexicon = Lexicon::new(
    "- -_- ~ ～ → -_> to and and_a to_a through thru till until up_to & und bis y a al hasta et à e \
     até ed en tot tot_en_met t/m i do och og ja ile sampai hingga dan až și és đến до и по 到 至 \
     和 与 から و إلى تا से",
);
/// Links of a tally, as in `try 1 of 7`, and of a choice.
static OTHER_LINKS: Lexicon =
    Lexicon::new("/ of out_of von de sur di van z av из or oder o ou или = + * x");
/// Words that make the number before them an amount, not an end.
static AMOUNTS: Lexicon = Lexicon::new(
    "tries guesses attempts lives chances points turns rounds players seconds versuche versuchen \
     punkte intentos essais tentatives tentativas попыток 次",
);
static FROM: Lexicon = Lexicon::new("from between von zwischen entre tra от");
static UP_TO: Lexicon = Lexicon::new(
    "up_to upto under below less_than at_most max maximum bis hasta jusqu_à até fino_a до",
);
static ASIDES: Lexicon = Lexicon::new("inclusive included incl inklusive inclus");
static OPEN_ENDS: Lexicon = Lexicon::new(
    "exclusive excluded excluding exclusively strictly not_including not_included exklusive exclu \
     exclus exclusivo",
);
static UPPER_LABELS: Lexicon =
    Lexicon::new("max maximum highest largest biggest upper high at_most máximo obergrenze");
static LOWER_LABELS: Lexicon =
    Lexicon::new("min minimum lowest smallest lower low at_least mínimo untergrenze");

/// Two numbers that may be the ends of the range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mention {
    pub(crate) range: RangeInclusive<i64>,
    /// They are joined as a range is. Only then can they be held against a program.
    pub(crate) certain: bool,
}

impl Mention {
    /// Whether it has more numbers than a menu has entries.
    pub(crate) fn is_wide(&self) -> bool {
        self.range.end().saturating_sub(*self.range.start()) > 4
            && self.range.end().abs().max(self.range.start().abs()) <= MAX_MAGNITUDE
    }
}

/// An end that is named without the other, as in `from 1` or `up to 100`.
pub(crate) fn lone_end(tokens: &[Token], side: Side) -> Option<i64> {
    let lexicon = [&FROM, &UP_TO][side as usize];
    let clauses = tokens.split(|token| token.ends_clause() && *token != Token::Mark(':'));
    clauses.rev().find_map(|clause| {
        let at = clause.iter().position(|token| matches!(token, Token::Digits(_)))?;
        let before = terms(&clause[..at]);
        let is_named = lexicon.places(&before).any(|place| place.end == before.len());
        let is_amount = AMOUNTS.is_in(&terms(&clause[at..]));
        clause[at].number().filter(|_| is_named && !is_amount)
    })
}

/// Every range that `tokens` may state, in order.
pub(crate) fn mentions(tokens: &[Token]) -> Vec<Mention> {
    let numbers: Vec<_> = (0..tokens.len()).filter(|&at| tokens[at].number().is_some()).collect();
    let mut found: Vec<_> =
        numbers.windows(2).filter_map(|pair| mention(tokens, pair[0], pair[1])).collect();
    if OPEN_ENDS.is_in(&terms(tokens)) {
        found.iter_mut().for_each(|mention| mention.certain = false);
    }
    found
}

fn mention(tokens: &[Token], first: usize, second: usize) -> Option<Mention> {
    let (low, high) = (tokens[first].number()?, tokens[second].number()?);
    let (before, between, after) =
        (&tokens[..first], &tokens[first + 1..second], &tokens[second + 1..]);
    let mut link = terms(between);
    link.retain(|&term| !ASIDES.has(&[term]));
    let next: Vec<Term> = after.first().and_then(|token| token.term()).into_iter().collect();
    let is_date = matches!(before, [.., Token::Digits(1900..), Token::Mark('-')])
        || matches!(after, [Token::Mark('-'), Token::Digits(1900..), ..]);
    let too_large = low.abs().max(high.abs()) > MAX_MAGNITUDE;
    let is_dots = matches!(
        between,
        [Token::Mark('…')]
            | [Token::Mark('.'), Token::Mark('.')]
            | [Token::Mark('.'), Token::Mark('.'), Token::Mark('.' | '=')]
    );
    let is_other = OTHER_LINKS.has(&link) && !is_dots || AMOUNTS.has(&next);
    if low >= high || too_large || is_date || is_other {
        return None;
    }
    let is_interval = matches!(between, [Token::Mark(',' | ';')])
        && matches!(before.last(), Some(Token::Mark('[' | '(')));
    let is_labelled = link.len() <= 6
        && UPPER_LABELS.is_in(&link)
        && LOWER_LABELS.is_in(&terms(&before[before.len().saturating_sub(6)..]));
    let half_open =
        before.last() == Some(&Token::Mark('[')) && after.first() == Some(&Token::Mark(')'));
    let in_digits = matches!((tokens[first], tokens[second]), (Token::Digits(_), Token::Digits(_)));
    let follows_between =
        between.is_empty() && FROM.has(&terms(&before[before.len().saturating_sub(1)..]));
    if follows_between || LINKS.has(&link) || is_dots || is_interval || is_labelled {
        Some(Mention { range: low..=high - i64::from(half_open), certain: true })
    } else {
        let is_close = (1..=5).contains(&link.len()) && !between.iter().any(|t| t.ends_clause());
        (in_digits && is_close && high - low > 3)
            .then_some(Mention { range: low..=high, certain: false })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::referee::language::tokens::tokenize;

    fn certain(text: &str) -> Vec<RangeInclusive<i64>> {
        let found = mentions(&tokenize(text)).into_iter();
        found.filter(|mention| mention.certain).map(|mention| mention.range).collect()
    }

    #[test]
    fn ranges_are_found_however_they_are_written() {
        let texts = "between 1 and 100|from 1 to 100.|(1-100)|1 – 100|1..100|1...100|1..=100|[1, 100]|[1,101)|\
                     between 1\nand 100|Lowest: 1\nHighest: 100|zwischen 1 und 100|от 1 до 100|\
                     1到100之间|1 tot en met 100|1 t/m 100|one and a hundred|1 (inclusive) and 100|Try 1 of 7, 1-100|\
                     Round 1 - 1 to 100|v1.0, 2024-01-15: 1~100|Level 1 - 7 tries for 1-100";
        for text in texts.split('|') {
            assert_eq!(certain(text), [1..=100], "{text}");
        }
        assert_eq!(certain("between -1,000 and -10"), [-1000..=-10]);
    }

    #[test]
    fn other_pairs_of_numbers_are_no_range() {
        for text in ["Attempt 1/10", "Versuch 1 von 7", "Score: 0 Lives: 5", "1 to 9, exclusive"] {
            assert_eq!(certain(text), [], "{text}");
        }
    }
}
