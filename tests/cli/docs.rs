//! Every `console` block in the README and the manual is run, and must print what it shows.

#[test]
fn examples_in_the_docs_print_what_they_show() {
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}

/// A `dialogue` block is a command and the game that follows, with what is typed «in quotes».
#[test]
fn dialogues_in_the_docs_go_as_they_show() {
    let mut played = 0;
    for page in pages() {
        for block in page.split("```dialogue\n$ dragonsmoke ").skip(1) {
            let (command, dialogue) = block.split_once("```").unwrap().0.split_once('\n').unwrap();
            let (mut typed, mut shown) = (String::new(), String::new());
            for line in dialogue.lines() {
                let (printed, entry) = line.split_once('«').unwrap_or((line, ""));
                if !entry.is_empty() {
                    typed += &entry.replace('»', "\n");
                }
                if entry.is_empty() || !printed.is_empty() {
                    shown += &format!("{printed}\n");
                }
            }
            assert_eq!(crate::pipes::feed(command, typed).out, shown);
            played += 1;
        }
    }
    assert!(played > 0);
}

/// A `batch` block is a command, its input, an arrow and its output.
#[test]
fn batches_in_the_docs_give_what_they_show() {
    let all = String::from_iter(pages());
    let blocks = Vec::from_iter(all.split("```batch\n$ dragonsmoke ").skip(1));
    for block in &blocks {
        let (command, rows) = block.split_once("```").unwrap().0.split_once('\n').unwrap();
        let (input, output) = rows.split_once("→\n").unwrap();
        assert_eq!(crate::pipes::feed(command, input).out, output);
    }
    assert!(!blocks.is_empty());
}

fn pages() -> impl Iterator<Item = String> {
    let paths = std::fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    paths.chain(["README.md".into()]).map(|path| std::fs::read_to_string(path).unwrap())
}
