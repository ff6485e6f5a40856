//! Web pages that need no other file: one for the teacher, and one for each learner.

mod findings;
mod index;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::cli::referee::marked::Marked;
pub(super) use index::Index;

const GENERATOR: &str = r#"<meta name="generator" content="dragonsmoke">"#;

/// A learner's page, which is made from nothing but their own marks.
pub(super) fn feedback(title: &str, marked: &Marked) -> String {
    let body = html! {
        p.faint { (title) }
        h1 { (marked.name) }
        p.score { (findings::score(marked)) }
        (findings::all(marked))
    };
    document(&format!("{}: {title}", marked.name), body)
}

/// Whether this module wrote the page.
pub(super) fn is_ours(page: &str) -> bool {
    page.contains(GENERATOR)
}

fn document(title: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'";
                (PreEscaped(GENERATOR))
                title { (title) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body { main { (body) } }
        }
    };
    page.into_string() + "\n"
}

#[cfg(test)]
mod tests {
    use super::super::samples::{broken, class, faulty, unfollowed};
    use super::*;

    fn index() -> String {
        let (class, links) = (class(), ["a", "b", "c", "d"].map(String::from));
        let unmarked = ["<u>Di".to_owned()];
        let gradebook = Some("moodle.csv");
        Index { title: "<b>Lab", class: &class, links: &links, unmarked: &unmarked, gradebook }
            .page()
    }

    #[track_caller]
    fn assert_in_order(page: &str, parts: &[&str]) {
        let mut rest = page;
        for part in parts {
            rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part} in {rest}")).1;
        }
    }

    #[test]
    fn no_text_becomes_markup() {
        for page in [index(), feedback("<b>Lab", &faulty()), feedback("Lab", &broken())] {
            for markup in ["<script", "<b>", "<i>", "<u>", "\x1b"] {
                assert!(!page.contains(markup), "{markup} in {page}");
            }
        }
    }

    #[test]
    fn feedback_explains_each_rule() {
        let parts = [
            "3.5 of 4.5",
            "plays",
            "2 of 2",
            "ends",
            "inconclusive",
            "counts",
            "0 of 1",
            "The win took 1 guess.",
            "You took 0.",
            "The counter starts at 0.",
            "Its seed comes from the clock.",
        ];
        let page = feedback("Lab", &faulty());
        assert_in_order(&page, &parts);
        assert_eq!(page.matches(">pass<").count(), 1);
        assert!(feedback("Lab", &unfollowed()).contains("A teacher must look"));
    }

    #[test]
    fn the_teacher_sees_first_who_needs_a_look() {
        let parts = [
            "Needs a look",
            "could not be told apart",
            "javac is not installed",
            "Di",
            "Commonest faults",
            "The counter starts at 0.",
            "<table",
            "<details",
            "Guess my number:",
        ];
        assert_in_order(&index(), &parts);
    }
}
