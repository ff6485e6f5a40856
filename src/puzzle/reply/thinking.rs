//! Takes a model's thinking out of its reply.

use std::borrow::Cow;

use memchr::memchr_iter;

use super::marks::{after, is_mention};

const TAGS: [&str; 3] = ["think>", "thinking>", "reasoning>"];

/// The text outside the tags. Thinking that is never closed runs to the end, and thinking that was
/// never opened runs from the start, since a prompt often opens it.
pub(super) fn shown(text: &str) -> Cow<'_, str> {
    let (mut shown, mut start) = (Cow::Borrowed(""), Some(0));
    for at in memchr_iter(b'<', text.as_bytes()) {
        let closing = text[at + 1..].strip_prefix('/');
        let name = closing.unwrap_or(&text[at + 1..]);
        let rest = TAGS.iter().find_map(|tag| after(name, tag));
        let Some(rest) = rest.filter(|rest| !is_mention(rest)) else { continue };
        match start {
            Some(_) if closing.is_some() => shown = Cow::Borrowed(""),
            Some(start) => add(&mut shown, &text[start..at]),
            None => {}
        }
        start = closing.map(|_| text.len() - rest.len());
    }
    add(&mut shown, &text[start.unwrap_or(text.len())..]);
    shown
}

fn add<'a>(shown: &mut Cow<'a, str>, part: &'a str) {
    if part.trim_ascii_start().is_empty() {
        return;
    }
    if shown.is_empty() {
        *shown = part.into();
    } else {
        shown.to_mut().extend(["\n", part]);
    }
}
