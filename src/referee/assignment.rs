//! An assignment file: what is wanted, the points for each rule, and help for single learners.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::Deserialize;
use serde::de::{Deserializer, Error};
use toml::Value;

use super::exercise::Exercise;
use super::highlow::{NamedReplies, Outside, Rule, Wants};
use super::limits::MAX_TURNS;
use super::report::{Report, Verdict};
use super::score::{Points, Score};
use super::values;
use crate::text::{clipped, excerpt, listed};

/// What `generate assignment` writes.
pub(crate) const TEMPLATE: &str = include_str!("assignment.toml");

/// Every release reads the files of all earlier versions.
const VERSION: i64 = 1;

const SYNTAX: &str =
    r#"; use straight quotes for text, names and ranges, as in "1..10", and a point for decimals"#;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Assignment {
    #[serde(rename = "version")]
    _version: Option<i64>,
    #[serde(rename = "exercise", deserialize_with = "exercise")]
    _exercise: (),
    pub(crate) title: Option<String>,
    #[serde(deserialize_with = "budget")]
    pub(crate) budget: Option<Duration>,
    #[serde(deserialize_with = "rules")]
    skip: Vec<RuleName>,
    wants: Wanted,
    points: BTreeMap<RuleName, Worth>,
    learners: BTreeMap<String, Overrides>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Wanted {
    count: Option<bool>,
    #[serde(deserialize_with = "outside")]
    outside: Outside,
    #[serde(deserialize_with = "range")]
    range: Option<RangeInclusive<i64>>,
    #[serde(deserialize_with = "tries")]
    tries: Option<usize>,
}

/// What the referee is told of a program, by flags or for one learner.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Overrides {
    #[serde(deserialize_with = "answers")]
    pub(crate) answers: Vec<String>,
    #[serde(deserialize_with = "range")]
    pub(crate) range: Option<RangeInclusive<i64>>,
    #[serde(deserialize_with = "texts")]
    pub(crate) low: Vec<String>,
    #[serde(deserialize_with = "texts")]
    pub(crate) high: Vec<String>,
    #[serde(deserialize_with = "texts")]
    pub(crate) win: Vec<String>,
    pub(crate) file: Option<String>,
    pub(crate) command: Vec<String>,
}

impl Assignment {
    /// The error is a sentence that names the line.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let describe = |error: toml::de::Error| {
            let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
            let number = before.matches('\n').count();
            let line = text.lines().nth(number).unwrap_or_default().trim();
            format!("line {}, `{}`: {}", number + 1, excerpt(line), clipped(error.message(), 300))
        };
        // A later version may have keys that this one would take for mistakes.
        let table: toml::Table = toml::from_str(text).map_err(|error| describe(error) + SYNTAX)?;
        if let Some(version) =
            table.get("version").and_then(Value::as_integer).filter(|&it| it != VERSION)
        {
            return Err(format!(
                "it is of version {version}, and this release reads version {VERSION}"
            ));
        }
        let assignment: Self = toml::from_str(text).map_err(describe)?;
        if assignment.wants.tries.is_none()
            && assignment.points.contains_key(&RuleName(Rule::LimitsTries.name()))
        {
            return Err("limits-tries has points, but [wants] gives no tries".to_owned());
        }
        Ok(assignment)
    }

    /// What the file says of the learner with this name or number, in any letter case.
    pub(crate) fn learner(&self, name: &str, id: Option<&str>) -> Option<(&str, &Overrides)> {
        let is_named =
            |key: &str| Some(key) == id || key.trim().to_lowercase() == name.to_lowercase();
        self.learners.iter().map(|(key, it)| (key.as_str(), it)).find(|(key, _)| is_named(key))
    }

    pub(crate) fn learners(&self) -> impl Iterator<Item = &str> {
        self.learners.keys().map(String::as_str)
    }

    /// The exercise as it is set, less the rules in `skip`. Later overrides outrank earlier ones.
    pub(crate) fn exercise<'a>(
        &self,
        skip: &[Rule],
        overrides: impl IntoIterator<Item = &'a Overrides>,
    ) -> Exercise {
        let Wanted { count, outside, range, tries } = &self.wants;
        let skip = skip.iter().copied().chain((*count == Some(false)).then_some(Rule::Counts));
        let skip = skip.map(Rule::name).chain(self.skip.iter().map(|rule| rule.0));
        let mut exercise =
            Exercise { skip: skip.map(String::from).collect(), ..Exercise::default() };
        let settings = &mut exercise.settings;
        settings.wants = Wants { range: range.clone(), tries: *tries, outside: *outside };
        for given in overrides {
            settings.range = given.range.clone().or(settings.range.take());
            let NamedReplies { low, high, win } = &mut settings.replies;
            let lists = [
                (&mut settings.answers, &given.answers),
                (low, &given.low),
                (high, &given.high),
                (win, &given.win),
            ];
            lists
                .into_iter()
                .filter(|(_, given)| !given.is_empty())
                .for_each(|(list, given)| list.clone_from(given));
        }
        exercise
    }

    /// The report as it is shown, and its score.
    pub(crate) fn mark(&self, exercise: &Exercise, report: Report) -> (Report, Score) {
        let plays = report.plays().verdict;
        let report = exercise.without_skipped(report);
        let worth = report.findings.iter().map(|(rule, finding)| {
            let given =
                self.points.iter().find(|(name, _)| name.0 == rule).map(|(_, worth)| worth.0);
            if finding.verdict == Verdict::Skipped {
                Points::default()
            } else {
                given.unwrap_or(Points::ONE)
            }
        });
        let score = Score::of(plays, &report, worth.collect());
        (report, score)
    }
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct RuleName(&'static str);

impl<'de> Deserialize<'de> for RuleName {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        read(from, rule_name)
    }
}

fn rule_name(text: &str) -> Result<RuleName, String> {
    choice(text, &Rule::ALL.map(|rule| (rule.name(), rule.name()))).map(RuleName)
}

#[derive(Debug)]
struct Worth(Points);

impl<'de> Deserialize<'de> for Worth {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        read(from, str::parse).map(Self)
    }
}

/// Reads a value as its flag is read, be it written with quotes or without.
fn read<'de, D: Deserializer<'de>, T, E: Display>(
    from: D,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<T, D::Error> {
    parse(&text_of(&Value::deserialize(from)?).map_err(D::Error::custom)?).map_err(D::Error::custom)
}

fn text_of(value: &Value) -> Result<String, String> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Integer(number) => Ok(number.to_string()),
        Value::Float(number) => Ok(number.to_string()),
        other => Err(format!("expected text or a number, and not this {}", other.type_str())),
    }
}

fn choice<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let wanted = text.trim().to_lowercase().replace(['_', ' '], "-");
    let found = choices.iter().find(|(name, _)| *name == wanted).map(|(_, value)| *value);
    found.ok_or_else(|| format!("expected {}", listed(choices.iter().map(|(name, _)| name), "or")))
}

fn exercise<'de, D: Deserializer<'de>>(from: D) -> Result<(), D::Error> {
    read(from, |text| choice(text, &[(Exercise::default().name(), ())]))
}

fn budget<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Duration>, D::Error> {
    read(from, values::budget).map(Some)
}

fn outside<'de, D: Deserializer<'de>>(from: D) -> Result<Outside, D::Error> {
    let choices = [
        ("answered", Outside::Answered),
        ("refused", Outside::Refused),
        ("either", Outside::Either),
    ];
    read(from, |text| choice(text, &choices))
}

fn tries<'de, D: Deserializer<'de>>(from: D) -> Result<Option<usize>, D::Error> {
    let is_within = |tries: &usize| (2..MAX_TURNS).contains(tries);
    let parse = |text: &str| text.trim().parse().ok().filter(is_within);
    read(from, |text| parse(text).ok_or(format!("expected a number from 2 to {}", MAX_TURNS - 1)))
        .map(Some)
}

/// `"1..100"`, or `[1, 100]`.
fn range<'de, D: Deserializer<'de>>(from: D) -> Result<Option<RangeInclusive<i64>>, D::Error> {
    values::range(&list(from)?.join("..")).map(Some).map_err(D::Error::custom)
}

fn rules<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<RuleName>, D::Error> {
    list(from)?.iter().map(|text| rule_name(text).map_err(D::Error::custom)).collect()
}

fn answers<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    list(from)?.iter().map(|text| values::answer(text).map_err(D::Error::custom)).collect()
}

fn texts<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    let texts = Some(list(from)?).filter(|texts| !texts.iter().any(String::is_empty));
    texts.ok_or_else(|| D::Error::custom("empty text is in every reply"))
}

/// One value, or a list of them.
fn list<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    let values = match Value::deserialize(from)? {
        Value::Array(values) => values,
        value => vec![value],
    };
    values.iter().map(|value| text_of(value).map_err(D::Error::custom)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::referee::Finding;

    fn json(exercise: Exercise) -> String {
        serde_json::to_string(&exercise).unwrap()
    }

    #[test]
    fn the_template_is_the_default_and_its_comments_can_be_used() {
        let exercise = |text: &str| Assignment::parse(text).unwrap().exercise(&[], []);
        assert_eq!(json(exercise(TEMPLATE)), json(exercise("")));
        let is_setting = |line: &str| line.starts_with('[') || line.split(' ').nth(1) == Some("=");
        let lines = TEMPLATE
            .lines()
            .map(|line| line.strip_prefix("# ").filter(|it| is_setting(it)).unwrap_or(line));
        let assignment = Assignment::parse(&lines.collect::<Vec<_>>().join("\r\n")).unwrap();
        let settings =
            assignment.exercise(&[], assignment.learner("name", None).map(|it| it.1)).settings;
        assert_eq!((settings.wants.range, settings.wants.tries), (Some(1..=100), Some(7)));
        assert_eq!(
            (settings.range, settings.answers),
            (Some(1..=50), vec!["yes".into(), "1".into()])
        );
    }

    /// Teachers keep these files, so this one must read the same in every release.
    #[test]
    fn version_1_is_read() {
        let text = "\u{feff}version = 1\nexercise = 'highlow'\ntitle = 'Lab'\nbudget = 2.5\nskip = ['In_Range']\n\
                    [wants]\ncount = false\noutside = 'Either'\nrange = [0, 9]\ntries = 3\n\
                    [points]\nplays = 0\ndirection = 2.5\nlimits-tries = 0.1\n\
                    [learners.17]\nanswers = [1, 'y']\nrange = '1..5'\nlow = 'a'\nhigh = ['b']\nwin = 'c'\n\
                    file = 'g.py'\ncommand = ['sh', 'g']";
        let assignment = Assignment::parse(text).unwrap();
        let (_, learner) = assignment.learner("Ann", Some("17")).unwrap();
        assert_eq!((learner.file.as_deref(), learner.command.len()), (Some("g.py"), 2));
        let exercise = assignment.exercise(&[], [learner]);
        assert_eq!(exercise.skip, ["counts", "in-range"]);
        assert_eq!(exercise.settings.wants.outside, Outside::Either);
        let (_, score) = assignment.mark(&exercise, exercise.unplayed(Finding::pass("")));
        assert_eq!(score.to_string(), "7.6 of 7.6");
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for (text, message) in [
            ("\n[points]\ncount = 2", "line 3, `count = 2`: expected plays, announces-range"),
            ("[points]\nplays = -1", "points run from 0"),
            ("[points]\nplays = 0.125", "two decimal places"),
            ("[points]\nlimits-tries = 1", "gives no tries"),
            ("[wants]\nrange = '9..1'", "write 1..9"),
            ("[wants]\noutside = “either”", "use straight quotes"),
            ("[wants]\nrange = 1..10", "as in \"1..10\""),
            ("skip = 'count'", "expected plays, announces-range"),
            ("[wants]\ntrys = 3", "unknown field `trys`"),
            ("version = 2\nnew = 1", "of version 2"),
            ("exercise = 'sign'", "expected highlow"),
        ] {
            let error = Assignment::parse(text).unwrap_err();
            assert!(error.contains(message), "{error}");
        }
    }
}
