//! Numbers that are spelled out, or written in the digits of another script.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::tokens::{Term, Token, word};

/// Each series counts up from nought. A `-` stands for a word that more often means something else.
const SERIES: [&str; 14] = [
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
     sixteen seventeen eighteen nineteen",
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth \
     thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth",
    "- single twice thrice",
    "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
    "- ersten zweiten dritten vierten fünften sechsten siebten achten neunten zehnten",
    "cero uno dos tres cuatro cinco seis siete ocho nueve diez - doce",
    "- primer segundo tercer cuarto quinto sexto séptimo octavo noveno décimo",
    "- premier deux trois quatre cinq six sept huit neuf dix onze douze",
    "- primeira duas três quatro cinco seis sete oito nove dez",
    "- primo due tre quattro cinque - sette otto nove dieci",
    "ноль один два три четыре пять шесть семь восемь девять десять",
    "нуля одного две",
    "零 一 二 三 四 五 六 七 八 九 十",
    "- - 两",
];

const ROUND: [(i64, &str); 11] = [
    (10, "десяти"),
    (20, "twenty zwanzig veinte vingt vinte venti двадцати"),
    (30, "thirty"),
    (40, "forty"),
    (50, "fifty fünfzig cincuenta cinquante cinquenta пятидесяти"),
    (60, "sixty"),
    (70, "seventy"),
    (80, "eighty"),
    (90, "ninety"),
    (100, "hundred hundert einhundert cien cent cem cento ста 百"),
    (1000, "thousand tausend mil mille тысячи 千"),
];

static VALUES: LazyLock<HashMap<Term, i64>> = LazyLock::new(|| {
    let counted = SERIES.iter().flat_map(|series| (0..).zip(series.split_whitespace()));
    let round = ROUND.iter().flat_map(|&(value, names)| names.split(' ').map(move |n| (value, n)));
    let named = counted.chain(round).filter(|&(_, name)| name != "-");
    named.map(|(value, name)| (word(name).0, value)).collect()
});

/// The noughts of the Arabic, Persian, Indic, South-East Asian and full-width digits.
const NOUGHTS: &str = "٠۰०০੦૦୦௦౦೦൦๐໐༠၀០０";

pub(super) fn with_ascii_digit(c: char) -> char {
    if c.is_ascii() || !c.is_numeric() {
        return c;
    }
    let digit = |nought: char| char::from_digit(u32::from(c).checked_sub(nought.into())?, 10);
    NOUGHTS.chars().find_map(digit).unwrap_or(c)
}

/// Adds a word to `tokens`, as a number or the rest of one where it is that.
pub(super) fn push_word(tokens: &mut Vec<Token>, term: Term) {
    let Some(&value) = VALUES.get(&term) else { return tokens.push(Token::Word(term)) };
    let (parts, whole) = match tokens[..] {
        [.., Token::Spelled(times @ 1..10)] if matches!(value, 10 | 100 | 1000) => {
            (1, times * value)
        }
        [.., Token::Spelled(tens @ 10..100)] if tens % 10 == 0 && value < 10 => (1, tens + value),
        [.., Token::Spelled(tens @ 20..100), Token::Mark('-')] if value < 10 => (2, tens + value),
        _ => (0, value),
    };
    tokens.truncate(tokens.len() - parts);
    tokens.push(Token::Spelled(whole));
}
