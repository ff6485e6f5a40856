//! Takes the bullets off a list, and mends arithmetic that is broken over lines.

use super::markup::ends_in_operand;

const SIGNS: [char; 8] = ['+', '-', '*', '/', '^', '×', '÷', '−'];

pub(super) fn joined(text: &str) -> String {
    let mut joined = String::new();
    // Whether the last line was an expression and no more, and whether it broke off.
    let (mut may_go_on, mut must_go_on) = (false, false);
    // A list of one is more likely a minus.
    let has_list = text.split('\n').filter(|line| line.trim_ascii().starts_with('-')).count() > 1;
    for line in text.split('\n') {
        let line = line.trim_ascii();
        if line.is_empty() || line.len() > 2 && line.bytes().all(|byte| b"-=_".contains(&byte)) {
            continue;
        }
        let goes_on =
            must_go_on || line.starts_with(['=', ')']) || may_go_on && line.starts_with(SIGNS);
        let is_signed = !has_list && line.starts_with('-');
        let item = if goes_on || is_signed { line } else { without_bullet(line) };
        joined.extend([if goes_on { " " } else { "\n" }, item]);
        may_go_on = item.len() == line.len()
            && ends_in_operand(item)
            && !item.contains(|c: char| c == '=' || c.is_alphabetic());
        must_go_on = item.ends_with(['=', '(']) || item.strip_suffix(SIGNS).is_some_and(is_cut);
    }
    joined
}

/// Whether a sign after this text wants an operand. In `*8 * 3*` it ends italics.
fn is_cut(before: &str) -> bool {
    ends_in_operand(before) && !before.starts_with('*')
}

fn without_bullet(line: &str) -> &str {
    let line = line.trim_start_matches(['#', '>', ' ']);
    let is_digit = |c: char| c.is_ascii_digit();
    let bracketed =
        line.strip_prefix('(').and_then(|rest| rest.strip_prefix(is_digit)?.strip_prefix(") "));
    if let Some(item) = bracketed.filter(|item| item.starts_with(is_digit)) {
        return item;
    }
    let rest = line.trim_start_matches(is_digit);
    let bullets: &[char] =
        if rest.len() < line.len() { &['.', ')'] } else { &['-', '*', '+', '•'] };
    rest.strip_prefix(bullets).filter(|item| item.starts_with(' ')).map_or(line, str::trim_ascii)
}
