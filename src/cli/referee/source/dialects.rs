//! What a file's ending does not tell.

use std::path::Path;

use super::pattern::Pattern;

/// One `print` without brackets among others that have them is a slip in Python 3.
pub(super) fn is_python_2(_: &Path, code: &str) -> bool {
    const ONLY_3: Pattern =
        Pattern(r#"\bf["']|\bprint\s*\(.*\b(?:end|sep)\s*=|\b(?:raw_input|xrange)\s*=[^=]"#);
    const OLD_NAME: Pattern = Pattern(r"\b(?:raw_input|xrange)\s*\(");
    const STATEMENT: Pattern = Pattern(r#"(?:^|:)[ \t]*print(?:[ \t]*["']|[ \t]+\w)"#);
    const CALL: Pattern = Pattern(r"(?:^|:)[ \t]*print[ \t]*\(");
    const LONG_STRING: Pattern = Pattern(r#""""(?s:.*?)"""|'''(?s:.*?)'''"#);
    let code = LONG_STRING.replace(code, "''");
    !ONLY_3.is_in(&code)
        && (OLD_NAME.is_in(&code) || STATEMENT.all(&code).len() > CALL.all(&code).len())
}

pub(super) fn is_cpp(_: &Path, code: &str) -> bool {
    Pattern(r"#\s*include\s*<iostream").is_in(code)
}

/// `path` is whole, and a manifest is no further off than from `src/bin/guess/main.rs`.
pub(super) fn is_in_cargo_project(path: &Path, _: &str) -> bool {
    let top = path.ancestors().take(4).find(|folder| folder.ends_with("src"));
    top.unwrap_or(path).with_file_name("Cargo.toml").is_file()
}

pub(super) fn is_es_module(code: &str) -> bool {
    Pattern(r#"^[ \t]*(?:import[\s{*"'][^(]|export\s)"#).is_in(code)
}

/// The full name of the Java class that has the main method.
pub(super) fn main_class(code: &str) -> Option<String> {
    const PARTS: Pattern = Pattern(
        r#""(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'|[{};]|\bvoid\s+main\s*\(|\b(?:class|interface|enum|record)\s+[^\s{<(;,)]+"#,
    );
    let (mut open, mut declared) = (Vec::new(), None);
    for part in PARTS.all(code) {
        match part {
            "{" => open.push(declared.take()),
            "}" => drop(open.pop()),
            ";" => declared = None,
            _ if part.starts_with(['"', '\'']) => {}
            _ if part.starts_with("void") => break,
            _ => declared = part.split_whitespace().nth(1),
        }
    }
    let class = open.into_iter().flatten().collect::<Vec<_>>().join("$");
    let package = Pattern(r"^\s*package\s+([^\s;]+)\s*;").first(code);
    (!class.is_empty()).then(|| package.map_or(class.clone(), |name| format!("{name}.{class}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_not_python_2() {
        let is_old = |code| is_python_2(Path::new(""), code);
        assert!(is_old("print 'Guess'\nn = input()"));
        assert!(is_old("print('Guess')\nn = raw_input()"));
        assert!(!is_old("print('Guess')\nprint 'Low'"));
        assert!(!is_old("raw_input = input\nn = raw_input()"));
        assert!(!is_old("'''\nprint a hint\n'''\nn = input()"));
    }

    #[test]
    fn the_main_class_is_the_one_round_the_method() {
        let code = "package a.b;\nclass Dice { char c = '{'; }\n\
            class Jeu { enum E { A } static class É { public static void main(String[] a) {} } }";
        assert_eq!(main_class(code).as_deref(), Some("a.b.Jeu$É"));
        assert_eq!(main_class("}}}"), None);
    }
}
