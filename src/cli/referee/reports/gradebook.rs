//! Marks in the files that Moodle and Canvas import.
//!
//! Both find a learner by number, so one who has none gets no row. Neither file has a byte-order
//! mark, since neither is meant for a spreadsheet.

use std::io::Write;

use super::formats::write_row;
use super::points::grade;
use crate::cli::referee::marked::Marked;
use crate::error::Error;

fn numbered(class: &[Marked]) -> impl Iterator<Item = (&Marked, &str)> {
    class.iter().filter_map(|marked| Some((marked, marked.id.as_deref()?)))
}

/// A grading worksheet. Moodle insists on `Identifier`, `Grade` and the date.
pub(super) fn write_moodle(out: &mut impl Write, class: &[Marked]) -> Result<(), Error> {
    let mut table = csv::Writer::from_writer(out);
    let header = ["Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)"];
    write_row(&mut table, &header)?;
    for (marked, id) in numbered(class) {
        let (id, out_of) = (format!("Participant {id}"), marked.score.out_of().to_string());
        // With no date, Moodle replaces a grade that is already there only when told to.
        write_row(&mut table, &[&id, &marked.name, &grade(marked), &out_of, ""])?;
    }
    Ok(table.flush()?)
}

/// A gradebook with one assignment, which Canvas finds by its title or else asks about.
pub(super) fn write_canvas(
    out: &mut impl Write,
    title: &str,
    class: &[Marked],
) -> Result<(), Error> {
    let mut table = csv::Writer::from_writer(out);
    write_row(&mut table, &["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title])?;
    if let Some(first) = class.first() {
        let out_of = first.score.out_of().to_string();
        write_row(&mut table, &["Points Possible", "", "", "", "", &out_of])?;
    }
    for (marked, id) in numbered(class) {
        write_row(&mut table, &[&marked.name, id, "", "", "", &grade(marked)])?;
    }
    Ok(table.flush()?)
}

#[cfg(test)]
mod tests {
    use super::super::samples::{class, written};
    use super::*;

    #[test]
    fn moodle_gets_a_worksheet() {
        let expected = "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)
Participant 7,Zoë Roy,3.5,4.5,
Participant 8,'=1+1 <i>,0,4.5,
Participant 9,Bo Li,,4.5,
";
        assert_eq!(written(|out| write_moodle(out, &class())), expected);
    }

    #[test]
    fn canvas_gets_a_gradebook() {
        let expected = "Student,ID,SIS User ID,SIS Login ID,Section,Lab 1
Points Possible,,,,,4.5
Zoë Roy,7,,,,3.5
'=1+1 <i>,8,,,,0
Bo Li,9,,,,
";
        assert_eq!(written(|out| write_canvas(out, "Lab 1", &class())), expected);
    }
}
