//! The limits on dice expressions. Those on work and memory come with the `Work`.

/// Bytes in one expression.
pub(crate) const MAX_LENGTH: usize = 100_000;
/// Brackets, signs, `let` and `if` inside one another. Each name in scope takes a bit of a `u128`.
pub(crate) const MAX_NESTING: usize = 100;
/// Modifiers on one term.
pub(crate) const MAX_MODIFIERS: usize = 50;
/// Dice in one roll, rerolls and explosions included, and as many members of its groups; for odds,
/// the starting dice of one term.
pub(crate) const MAX_DICE: u64 = 1_000_000;
/// Terms and results of repeats in one roll. Each is kept to be shown, in about 500 bytes.
pub(crate) const MAX_ROLL_TERMS: u64 = 250_000;
/// Work on one roll, with the tries that a condition throws away.
pub(crate) const MAX_ROLL_STEPS: u64 = 150_000_000;
/// Characters in a named outcome.
pub(crate) const MAX_OUTCOME_NAME: usize = 40;
/// Characters in a label or a comment.
pub(crate) const MAX_REMARK: usize = 200;
/// Notes on one expression.
pub(crate) const MAX_NOTES: usize = 5;
/// Faces on one die.
pub(crate) const MAX_SIDES: u64 = 1_000_000_000_000_000_000;

/// Extra rolls for each exploding die in exact odds, unless another depth is asked for.
pub(crate) const DEFAULT_DEPTH: u32 = 9;
pub(crate) const MAX_DEPTH: u32 = 1_000;
/// Different results of an expression, or of any part of it.
pub(crate) const MAX_OUTCOMES: usize = 2_000_000;
/// Rolls and answers about pools that other parts of an expression depend on, at once.
pub(crate) const MAX_UNKNOWNS: usize = 200;
/// Steps spent before a roll, looking for a way that it could fail.
pub(crate) const MAX_CHECKING_STEPS: u64 = 300_000_000;
/// Expressions set side by side.
pub(crate) const MAX_COMPARED: usize = 26;
/// Figures in a table over the values of names: one for each line at each value or pair of values.
pub(crate) const MAX_TABLE_CELLS: usize = 10_000;
/// Letters in a name that such a table varies, which every result repeats.
pub(crate) const MAX_TABLE_NAME: usize = 40;

/// Bytes in an AnyDice program.
pub(crate) const MAX_PROGRAM: usize = 1_000_000;
/// Different variables in a program.
pub(crate) const MAX_VARIABLES: usize = 5_000;
/// Parameters of one function.
pub(crate) const MAX_PARAMETERS: usize = 200;
/// Numbers in a sequence.
pub(crate) const MAX_SEQUENCE: u64 = 10_000_000;
/// Calls inside one another, whatever the program's own maximum function depth.
pub(crate) const MAX_CALL_DEPTH: u64 = 100_000;
pub(crate) const MAX_OUTPUTS: usize = 20_000;
/// Outputs in a picture or on the page.
pub(crate) const MAX_DRAWN: usize = 100;
/// Outputs, and work, in finding how often each beats the others. Past either, that is left out.
pub(crate) const MAX_OUTPUTS_COMPARED: usize = 6;
pub(crate) const OUTPUT_CONTEST_STEPS: u64 = 5_000_000;
/// Bytes in the name of an output.
pub(crate) const MAX_OUTPUT_NAME: usize = 2_000;
/// The extra steps that a program may spend on long weights, before it starts to round them.
pub(crate) const EXACT_STEPS: u64 = 500_000_000;
/// A weight that would be longer is rounded, however little it costs.
pub(crate) const MAX_EXACT_BITS: u64 = 32_768;
/// A rounded chance is off by less than one part in so many.
pub(crate) const ROUNDING_ERROR: u64 = 1_000_000_000_000;

/// Characteristics of a character.
pub(crate) const MAX_STATS: usize = 100;
/// Letters in the name of a characteristic.
pub(crate) const MAX_STAT_NAME: usize = 40;
/// Tries to meet a condition, or that one character may be expected to take to reach a minimum total.
pub(crate) const MAX_TRIES: u64 = 1_000_000;
/// Dice that one command may be expected to roll for characters who are thrown away.
pub(crate) const MAX_WASTED_DICE: u64 = 100_000_000;
