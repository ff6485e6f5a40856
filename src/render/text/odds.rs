//! Odds as text that fits one screen.

use dashu_ratio::RBig;

use super::roll::heading;
use super::{bars, tabulated};
use crate::dice::figures::{SHORT, chance_in_full, decimal, mean_in_full, percent_of};
use crate::document::{Averages, DiceOdds, OddsReport, Totals};
use crate::render::markup::Markup;
use crate::render::markup::Meaning::{Series, Strong};
use crate::render::page::{Page, Written};
use crate::render::screen::Screen;
use crate::render::tabulated::letter;
use crate::text::{excerpt, grouped, listed};

/// A table is laid out in memory, so this stands for the size of a row as much as for its time.
const STEPS_FOR_A_ROW: f64 = 20_000.0;
/// A chart has this many rows even where the screen has not.
const FEWEST_ROWS: usize = 8;
const NO_OUTPUT: &str = "The program has no output. Add a line such as: output 3d6";
const EMPTY_DIE: &str = "the empty die, which has no outcomes";

pub(super) fn write(report: &OddsReport, page: &mut Page) -> Written {
    if report.lists_all && report.tabulation.is_none() {
        report.afford(|DiceOdds { totals, .. }| {
            totals.odds.printing_cost() + totals.odds.weights().len() as f64 * STEPS_FOR_A_ROW
        })?;
    }
    let (screen, results) = (page.screen, &report.results[..]);
    let lead = |place| match report.by_expression().len() {
        1 => Markup::default(),
        _ => Series(place).of(letter(place)) + "  ",
    };
    if report.is_of_a_program() && report.lists_all && !results.is_empty() {
        return write_each(report, page);
    }
    if let (true, Some(chances @ [_, _, ..])) =
        (report.is_of_a_program(), report.chances_of_yes().as_deref())
    {
        let row = |(one, chance): (&DiceOdds, &&RBig)| {
            vec![Markup::from(one.legend()), chance_in_full(chance, SHORT).into()]
        };
        return page.lines(screen.table(
            "<<",
            ["Output", "Chance"],
            results.iter().zip(chances).map(row),
        ));
    }
    let heading = |(place, cases): (usize, &[DiceOdds])| screen.wrap(lead(place), title(&cases[0]));
    let headings: Vec<_> = report.by_expression().enumerate().flat_map(heading).collect();
    let remarks = remarks(report).into_iter().flat_map(|remark| screen.wrap("", remark));
    let (taken, remarks) = (headings.len(), Vec::from_iter(remarks));
    page.lines(headings)?;
    if let Some(table) = &report.tabulation {
        tabulated::write(report, table, page)?;
        return page.lines(remarks);
    }
    if let Some(chances) = report.chances_of_yes() {
        for (place, chance) in chances.into_iter().enumerate() {
            page.line(lead(place) + "Chance " + Strong.of(chance_in_full(chance, 2 * SHORT)))?;
        }
        return page.lines(remarks);
    }
    if report.is_of_a_program() && !has_averages(report) {
        return page.lines(remarks);
    }
    let summary = match results {
        _ if !has_averages(report) => Vec::new(),
        [DiceOdds { totals: Totals { averages: Some(it), .. }, .. }] => summary_of_one(it, screen),
        _ => summary_of_several(report, screen),
    };
    // The chart's own headings and the next prompt take a row each.
    let taken = taken + summary.len() + remarks.len() + 2;
    let room = screen.rows.saturating_sub(taken).max(FEWEST_ROWS);
    // Where a program's outputs take more than a screen anyway, coarse rows would save nothing.
    let is_long = report.is_of_a_program() && taken + FEWEST_ROWS > screen.rows;
    let room = if is_long { screen.rows.max(room) } else { room };
    write_chart(results, if report.lists_all { usize::MAX } else { room }, page)?;
    page.lines(summary.into_iter().chain(remarks))
}

/// A chart for each output of a program, with every total.
fn write_each(report: &OddsReport, page: &mut Page) -> Written {
    for (place, one) in report.results.iter().enumerate() {
        if place > 0 {
            page.blank()?;
        }
        page.lines(page.screen.wrap("", title(one)))?;
        match &one.totals.averages {
            Some(averages) => {
                bars::write_one(&one.totals.odds, usize::MAX, page)?;
                page.lines(summary_of_one(averages, page.screen))?;
            }
            None => page.prose(format!("This is {EMPTY_DIE}"))?,
        }
    }
    Ok(())
}

fn title(one: &DiceOdds) -> Markup {
    match one.output {
        Some(_) => Strong.of(one.legend()) + ": " + excerpt(&one.expression.0),
        None => heading(&one.expression.0, &one.reading.0),
    }
}

/// Whether any result has a mean, and so there is a summary.
pub(in crate::render) fn has_averages(report: &OddsReport) -> bool {
    report.results.iter().any(|one| one.totals.averages.is_some())
}

fn write_chart(results: &[DiceOdds], room: usize, page: &mut Page) -> Written {
    if let [one] = results {
        return bars::write_one(&one.totals.odds, room, page);
    }
    let letters: Vec<String> = (0..results.len()).map(letter).collect();
    let named = letters.iter().zip(results).map(|(letter, one)| (&**letter, &*one.totals.odds));
    bars::write_several(&Vec::from_iter(named), room, page)
}

fn summary_of_one(averages: &Averages, screen: Screen) -> Vec<Markup> {
    let (mean, spread) = (mean_in_full(&averages.mean), averages.standard_deviation());
    let median = averages.median;
    screen.wrap("", format!("Mean {mean}, standard deviation {spread:.2}, median {median}"))
}

/// How much the table under a comparison says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::render) enum Detail {
    /// Means as fractions too, and a column for each rival.
    Fractions,
    Rivals,
    Least,
}

/// After an empty line, the fullest table that fits the screen.
fn summary_of_several(report: &OddsReport, screen: Screen) -> Vec<Markup> {
    let mut fuller = [Detail::Fractions, Detail::Rivals].into_iter().map(|it| cells(report, it));
    let mut rows =
        fuller.find(|rows| screen.fits_table(rows)).unwrap_or_else(|| cells(report, Detail::Least));
    let header = rows.remove(0);
    let align = format!("<<{}", ">".repeat(header.len() - 2));
    [Markup::default()].into_iter().chain(screen.table(&align, header, rows)).collect()
}

/// A header, and a row for each expression that has a mean.
pub(in crate::render) fn cells(report: &OddsReport, detail: Detail) -> Vec<Vec<Markup>> {
    let results = &report.results;
    let contests: Vec<_> = results.iter().filter_map(|one| one.contest.as_ref()).collect();
    let rivals = 0..if detail == Detail::Least { 0 } else { contests.len() };
    // Between two, beating the other is beating all, and a tie is what is left to tell.
    let tie = report.tie().filter(|_| detail != Detail::Least);
    let mut header = ["", "Mean", "Std dev", "Median"].map(Markup::from).to_vec();
    header.extend(rivals.clone().map(|rival| format!("Beats {}", letter(rival)).into()));
    header
        .extend(contests.first().map(|_| if tie.is_some() { "Ties" } else { "Beats all" }.into()));
    let row = |(place, DiceOdds { totals, contest, .. }): (usize, &DiceOdds)| {
        let averages = totals.averages.as_ref()?;
        let mean = match detail {
            Detail::Fractions => mean_in_full(&averages.mean),
            Detail::Rivals | Detail::Least => decimal(&averages.mean),
        };
        let spread = format!("{:.2}", averages.standard_deviation());
        let mut figures = vec![mean, spread, averages.median.to_string()];
        if let Some(contest) = contest {
            let against = |rival: usize| {
                if rival == place { "-".into() } else { percent_of(&contest.beats[rival].0) }
            };
            figures.extend(rivals.clone().map(against));
            figures.push(percent_of(tie.as_ref().unwrap_or(&contest.beats_all.0)));
        }
        let figures = figures.into_iter().map(Markup::from);
        Some([Series(place).of(letter(place))].into_iter().chain(figures).collect())
    };
    [header].into_iter().chain(results.iter().enumerate().filter_map(row)).collect()
}

/// How likely the condition is, and that an explosion was stopped early, where there can be either.
pub(in crate::render) fn remarks(report: &OddsReport) -> Vec<String> {
    let (mut conditions, mut cuts) = (Vec::new(), Vec::new());
    for (place, cases) in report.by_expression().enumerate() {
        let is_alone = report.by_expression().len() == 1;
        let whose = if is_alone { String::new() } else { format!(" for {}", letter(place)) };
        // A table has the condition among its lines.
        if let Some(given) = cases[0].given.as_ref().filter(|_| report.tabulation.is_none()) {
            conditions.push(chance_in_full(&given.0, SHORT) + &whose);
        }
        let each = cases.iter().flat_map(|case| &case.cut).map(|cut| &cut.0);
        if let Some(cut) = each.clone().max().filter(|cut| !cut.is_zero()) {
            let bound = if each.into_iter().all(|other| other == cut) { "" } else { "up to " };
            cuts.push(format!("{bound}{}{whose}", chance_in_full(cut, SHORT)));
        }
    }
    let cut = format!("Chance that an explosion was cut at depth {}", report.depth);
    let subjects = [("Chance of the condition", conditions), (&cut, cuts)];
    let said = subjects.into_iter().filter(|(_, chances)| !chances.is_empty());
    let said = said.map(|(subject, chances)| format!("{subject}: {}", listed(chances, "and")));
    said.chain(without_outcomes(report)).collect()
}

/// Where a program has no outcomes to show, if anywhere.
pub(in crate::render) fn without_outcomes(report: &OddsReport) -> Option<String> {
    let is_empty = |one: &DiceOdds| one.output.is_some() && one.totals.averages.is_none();
    let places = report.results.iter().enumerate().filter(|pair| is_empty(pair.1));
    let letters = Vec::from_iter(places.map(|pair| letter(pair.0)));
    match letters.len() {
        _ if report.results.is_empty() => Some(NO_OUTPUT.to_owned()),
        0 => None,
        _ if report.results.len() == 1 => Some(format!("This is {EMPTY_DIE}")),
        1 => Some(format!("{} is {EMPTY_DIE}", letters[0])),
        _ => Some(format!("{} are {EMPTY_DIE}", listed(letters, "and"))),
    }
}

/// What a picture or the page leaves out, if anything.
pub(in crate::render) fn undrawn(report: &OddsReport) -> Option<String> {
    let (drawn, all) = (report.drawn().len(), report.results.len());
    (drawn < all).then(|| {
        format!(
            "These are the first {drawn} of {} outputs. The CSV and the JSON have all",
            grouped(all)
        )
    })
}
