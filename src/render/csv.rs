//! Documents as tables for a spreadsheet.

use std::borrow::Cow;
use std::io::{self, Write};

use csv::Writer;

use super::page::Written;
use super::rows::at_least;
use super::tabulated::ANY_NUMBER;
use crate::dice::figures::ratio;
use crate::document::{
    Body, Characters, DiceOdds, HouseRules, Line, OddsReport, Outcome, Quantity, RollTotal, Shown,
    SweepReport, Tabulation, Worksheet,
};
use crate::error::Error;
use crate::request::Variable;
use crate::text::spaced;

/// Each row of odds holds the denominator as well as its weight, already in decimal.
const WITH_DENOMINATOR: f64 = 1.5;
/// The steps to find and write the two decimal chances of a row.
const STEPS_FOR_CHANCES: f64 = 800.0;
/// The steps to quote and write a byte of the expression, which each row repeats.
pub(super) const STEPS_FOR_A_BYTE: f64 = 3.0;

pub(crate) fn write(body: &Body, out: &mut impl Write) -> Written {
    let mut table = Writer::from_writer(out);
    match body {
        Body::Sweep(report) => sweep(report, &mut table)?,
        Body::Worksheet(sheet) => worksheet(sheet, &mut table)?,
        Body::Rolls(rolls) => {
            table.write_record(["total"])?;
            for roll in rolls.rolls.read() {
                match roll?.total {
                    RollTotal::Number(total) => table.serialize(total.0)?,
                    RollTotal::Named(name) => table.write_record([cell(&name).as_ref()])?,
                }
            }
        }
        Body::Odds(report) => match &report.tabulation {
            Some(tabulation) => tabulated(report, tabulation, &mut table)?,
            None => odds(report, &mut table)?,
        },
        Body::Characters(all) => characters(all, &mut table)?,
        Body::HouseRules(rules) => house_rules(rules, &mut table)?,
        _ => return Err(Error::input("this document has no table")),
    }
    Ok(table.flush()?)
}

/// Some rows of a data set, under the header if they are the first.
#[cfg(feature = "cli")]
pub(crate) fn write_dealt(
    rows: &[crate::document::Dealt],
    is_first: bool,
    out: impl Write,
) -> Written {
    let mut table = csv::WriterBuilder::new().has_headers(false).from_writer(out);
    if is_first {
        table.write_record(["numbers", "target", "solution", "rating", "level", "split"])?;
    }
    for row in rows {
        let (numbers, solution) = (spaced(&row.numbers), cell(&row.solution));
        table.serialize((
            cell(&numbers),
            row.target,
            solution,
            row.rating,
            row.level,
            row.split,
        ))?;
    }
    Ok(table.flush()?)
}

/// Text for a cell, with an apostrophe in front where a spreadsheet would take it for a formula.
pub(crate) fn cell(text: &str) -> Cow<'_, str> {
    if text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}").into()
    } else {
        text.into()
    }
}

impl From<csv::Error> for Error {
    fn from(error: csv::Error) -> Self {
        // The kind is kept so that a closed pipe is still known as one.
        let kind = match error.kind() {
            csv::ErrorKind::Io(cause) => cause.kind(),
            _ => io::ErrorKind::Other,
        };
        io::Error::new(kind, error).into()
    }
}

fn sweep(report: &SweepReport, table: &mut Writer<impl Write>) -> Written {
    let columns = if report.counts.is_some() { 4 } else { 2 };
    table.write_record(&["hand", "solvable", "solutions", "need_fractions"][..columns])?;
    for hand in &report.by_hand {
        let counts = [hand.solvable, hand.solutions, hand.need_fractions];
        table.serialize((spaced(&hand.numbers), &counts[..columns - 1]))?;
    }
    Ok(())
}

fn worksheet(sheet: &Worksheet, table: &mut Writer<impl Write>) -> Written {
    let header = ["puzzle", "numbers", "target"];
    table.write_record(header.into_iter().chain(sheet.has_answers().then_some("solution")))?;
    for (place, puzzle) in (1_u64..).zip(&sheet.puzzles) {
        let row = [place.to_string(), spaced(&puzzle.numbers), puzzle.target.to_string()];
        table
            .write_record(row.into_iter().chain(puzzle.solution.as_ref().map(Shown::to_string)))?;
    }
    Ok(())
}

fn odds(report: &OddsReport, table: &mut Writer<impl Write>) -> Written {
    report.afford(|DiceOdds { expression, totals, output, .. }| {
        let bytes = expression.0.len() + output.as_ref().map_or(0, |output| output.name.len());
        let row = STEPS_FOR_CHANCES + STEPS_FOR_A_BYTE * bytes as f64;
        let rows = totals.odds.weights().len() + totals.odds.named().len();
        WITH_DENOMINATOR * totals.odds.printing_cost() + rows as f64 * row
    })?;
    let header = ["expression", "value", "weight", "denominator", "chance", "at_least"];
    let header = header.into_iter().chain(has_condition(report).then_some("given"));
    table.write_record(
        header.chain(["name", "exact"].into_iter().filter(|_| report.is_of_a_program())),
    )?;
    for result @ DiceOdds { expression, totals, output, .. } in &report.results {
        let output = output.iter().flat_map(|it| [cell(&it.name), it.exact.to_string().into()]);
        let output = Vec::from_iter(output);
        let (expression, all) = (cell(&expression.0), &totals.denominator.0);
        let (denominator, weights) = (all.to_string(), totals.odds.weights().map(|entry| entry.1));
        let mut chances = weights.clone().zip(at_least(&totals.odds, weights));
        let given = given_cells(report, result);
        for outcome in totals.outcomes.read() {
            match outcome? {
                Outcome::Number { value, weight } => {
                    let (own, at_least) = chances.next().expect("each number has a weight");
                    let exact = (value.0, weight.as_str(), &denominator);
                    table.serialize((
                        &expression,
                        exact,
                        ratio(own, all),
                        ratio(&at_least, all),
                        &given,
                        &output,
                    ))?;
                }
                Outcome::Named { value, weight } => {
                    let exact = [&*expression, &cell(&value), &weight.to_string(), &denominator];
                    row(
                        table,
                        &exact,
                        &[&[Some(ratio(&weight.0, all)), None], &given[..]].concat(),
                    )?;
                }
            }
        }
    }
    Ok(())
}

/// A row for each expression and case, or for each of its named outcomes.
fn tabulated(report: &OddsReport, all: &Tabulation, table: &mut Writer<impl Write>) -> Written {
    const COLUMNS: [&str; 5] = ["expression", "outcome", "chance", "mean", "given"];
    let by_expression = Vec::from_iter(report.by_expression());
    let rows = all.lines.len() as f64 / by_expression.len() as f64;
    report.afford(|one| rows * STEPS_FOR_A_BYTE * one.expression.0.len() as f64)?;
    let mut header = Vec::from(COLUMNS.map(str::to_owned));
    header.truncate(COLUMNS.len() - usize::from(!has_condition(report)));
    let title = |Variable { name, .. }: &Variable| match COLUMNS.contains(&&**name) {
        true => format!("for {name}"),
        false => name.clone(),
    };
    header.splice(1..1, all.variables.iter().map(title));
    table.write_record(header)?;
    for Line { of, quantity, figures } in &all.lines {
        let outcome = match quantity {
            Quantity::Condition => continue,
            Quantity::Named(name) => cell(name),
            Quantity::AnyNumber => ANY_NUMBER.into(),
            Quantity::Chance | Quantity::Mean => "".into(),
        };
        for (result, figure) in by_expression[*of].iter().zip(figures) {
            let values = Vec::from_iter(result.case.0.iter().map(|pair| pair.1.to_string()));
            let expression = cell(&result.expression.0);
            let texts = [&*expression].into_iter().chain(values.iter().map(|it| &**it));
            let mut decimals = vec![None; 2];
            decimals[usize::from(*quantity == Quantity::Mean)] = Some(figure.to_f64().value());
            decimals.extend(given_cells(report, result));
            row(table, &Vec::from_iter(texts.chain([&*outcome])), &decimals)?;
        }
    }
    Ok(())
}

fn row(table: &mut Writer<impl Write>, texts: &[&str], decimals: &[Option<f64>]) -> Written {
    Ok(table.serialize((texts, decimals))?)
}

fn has_condition(report: &OddsReport) -> bool {
    report.by_expression().any(|cases| cases[0].given.is_some())
}

/// The last cell of a row, in a table that has a column for the chance of a condition.
fn given_cells(report: &OddsReport, result: &DiceOdds) -> Vec<Option<f64>> {
    let chance = result.given.as_ref().map(|given| given.0.to_f64().value());
    Vec::from_iter(has_condition(report).then_some(chance))
}

fn characters(all: &Characters, table: &mut Writer<impl Write>) -> Written {
    table.write_record(all.names.iter().map(|name| cell(name).into_owned()))?;
    for character in all.characters.read() {
        table.serialize(character?.scores)?;
    }
    Ok(())
}

/// In decimals, since a spreadsheet would take `21/2` for a date.
fn house_rules(rules: &HouseRules, table: &mut Writer<impl Write>) -> Written {
    let figures = ["mean", "any_under_6", "any_16_or_more", "accepted", "total_mean"];
    table.write_record(["rule"].into_iter().chain(figures).chain(["total_std_dev"]))?;
    for one in &rules.rules {
        let figures = [&one.mean, &one.any_under_6, &one.any_16_or_more, &one.accepted];
        let mut decimals = Vec::from(figures.map(|figure| Some(figure.0.to_f64().value())));
        let total = one.averages();
        decimals.extend([total.mean.to_f64().value(), total.standard_deviation()].map(Some));
        row(table, &[one.rule], &decimals)?;
    }
    Ok(())
}
