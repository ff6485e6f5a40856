//! Every `console` block in the README and the manual is run, and must print what it shows.

#[test]
fn examples_in_the_docs_print_what_they_show() {
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}
