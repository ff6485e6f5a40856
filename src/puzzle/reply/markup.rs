//! Puts LaTeX and Markdown in plain notation.
//!
//! Markup gives way to a space, so that digits never join. A command that is not known here stays,
//! and makes its arithmetic unreadable: to drop `\lfloor` would change a value.

use crate::text::narrowed;

/// Commands that only change how their surroundings look.
const LOOKS: &str = "left right big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr Biggl Biggr \
    displaystyle textstyle quad qquad boxed fbox text textbf textit textrm texttt mbox mathrm \
    mathbf mathit mathsf mathtt boldsymbol bm underline large Large checkmark";
const ARROWS: &str = "to rightarrow Rightarrow longrightarrow Longrightarrow implies therefore";
/// Environments that only lay out lines.
const LAYOUTS: [&str; 5] = ["{align", "{gather", "{equation", "{split", "{array"];
/// Tags that change the look of a line, and tags that change its meaning. Any other ends it.
const STYLES: &str = "b strong i em code";
const MEANINGFUL: &str = "sup sub s del strike";

/// What an argument in LaTeX is to its command.
#[derive(Clone, Copy)]
enum Argument {
    Numerator,
    /// The last before a bracket is closed.
    Last,
    Exponent,
}

struct Writer<'a> {
    rest: &'a str,
    plain: String,
    /// One for each open brace.
    groups: Vec<Option<Argument>>,
    /// Braces are brackets in plain text, but LaTeX does not show them.
    is_latex: bool,
    /// In mathematics or code, a dash that starts a line is a minus and no bullet.
    is_in_math: bool,
}

pub(super) fn plain(text: &str, is_latex: bool) -> String {
    let text = narrowed(text);
    let is_latex = is_latex || text.contains(['\\', '$']) || text.contains("boxed{");
    let mut writer = Writer {
        rest: &text,
        plain: String::new(),
        groups: Vec::new(),
        is_latex,
        is_in_math: false,
    };
    while let Some(first) = writer.rest.chars().next() {
        writer.rest = &writer.rest[first.len_utf8()..];
        writer.write(first);
    }
    writer.plain
}

/// Whether `word` is in a list that is separated by spaces.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|other| other == word.as_bytes())
}

/// Whether a text ends in a number or a bracket.
pub(super) fn ends_in_operand(text: &str) -> bool {
    text.trim_end_matches(' ').ends_with(|c: char| c.is_ascii_digit() || ")]}".contains(c))
}

impl<'a> Writer<'a> {
    fn take(&mut self, start: &str) -> bool {
        self.rest.strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }

    fn take_while(&mut self, is_wanted: fn(u8) -> bool) -> &'a str {
        let length = self.rest.bytes().take_while(|&byte| is_wanted(byte)).count();
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn write(&mut self, first: char) {
        let plain = match first {
            '\\' => self.command(),
            '<' => self.tag(),
            '*' if self.rest.starts_with('*') => self.stars(),
            '$' | '`' => self.fence(first),
            '-' if self.is_in_math && self.rest.starts_with(' ') => "−",
            '✕' | '✖' | '⨯' => "*",
            '\t' | '\u{feff}' | '\u{200b}' => " ",
            '\n' | '\r' => "\n",
            _ if first.is_whitespace() => " ",
            '!' if self.plain.ends_with(' ') && self.take("=") => "≠",
            _ if !self.is_latex => return self.plain.push(first),
            '~' if self.take("~") => "~~",
            '~' | '&' => " ",
            'b' if self.rest.starts_with("oxed{") && self.take("oxed") => " ",
            '^' if self.rest.trim_ascii_start().starts_with('{') => {
                return self.open("^", Argument::Exponent);
            }
            '{' if self.take(",}") => ",",
            '{' => {
                self.groups.push(None);
                " "
            }
            '}' => match self.groups.pop().flatten() {
                Some(argument) => return self.close(")", argument),
                None => " ",
            },
            _ => return self.plain.push(first),
        };
        self.plain += plain;
    }

    fn fence(&mut self, first: char) -> &'static str {
        self.is_in_math = !self.is_in_math;
        let is_display = first == '$' && self.take("$");
        if is_display { "\n" } else { " " }
    }

    /// Between two operands, `**` is a power. Anywhere else it is bold type.
    fn stars(&mut self) -> &'static str {
        let more = self.take_while(|byte| byte == b'*');
        let next = self.rest.trim_start_matches([' ', '(']);
        let is_operand = next.trim_start_matches(['-', '.']).starts_with(char::is_numeric);
        match is_operand && ends_in_operand(&self.plain) {
            true if more.len() == 1 => "^",
            true => "***",
            false => " ",
        }
    }

    /// What follows a `<`, which may start a tag or a token such as `<|endoftext|>`.
    fn tag(&mut self) -> &'static str {
        let is_in_name = |c: char| c.is_alphabetic() || "/|_▁".contains(c);
        let (name, rest) = self.rest.split_at(self.rest.find(|c| !is_in_name(c)).unwrap_or(0));
        match rest.strip_prefix('>') {
            Some(rest) if !is_among(name, MEANINGFUL) => {
                self.rest = rest;
                if is_among(name.trim_start_matches('/'), STYLES) { " " } else { "\n" }
            }
            _ => "<",
        }
    }

    /// What follows a backslash.
    fn command(&mut self) -> &'a str {
        let name = self.take_while(|byte| byte.is_ascii_alphabetic());
        match name {
            "" => return self.symbol(),
            "times" | "cdot" | "ast" => return " * ",
            "div" => return " / ",
            "frac" | "dfrac" | "tfrac" | "cfrac" if !self.is_mixed_number() => {
                self.open("(", Argument::Numerator);
            }
            "sqrt" if self.take("[") => {
                let index = self.take_while(|byte| byte.is_ascii_digit() || byte == b'.');
                self.take("]");
                self.open(&format!(" root({index},"), Argument::Last);
            }
            "sqrt" => self.open(" sqrt(", Argument::Last),
            "overline" | "bar" | "dot" if self.plain.ends_with('.') => {
                self.open("(", Argument::Last);
            }
            "color" | "textcolor" => return self.skip_name(),
            "begin" | "end" if LAYOUTS.iter().any(|layout| self.rest.starts_with(layout)) => {
                let has_columns = name == "begin" && self.rest.starts_with("{array");
                self.is_in_math = name == "begin";
                self.skip_name();
                return if has_columns { self.skip_name() } else { "\n" };
            }
            _ if is_among(name, LOOKS) => return " ",
            _ if is_among(name, ARROWS) => return "→",
            _ => self.plain.extend(["\\", name]),
        }
        ""
    }

    fn symbol(&mut self) -> &'static str {
        let plain = match self.rest.as_bytes() {
            // A command whose backslash was escaped once too often.
            [b'\\', b'a'..=b'z', b'a'..=b'z', ..] => return "",
            [b'\\' | b'[' | b']', ..] => "\n",
            [b'(' | b')' | b',' | b';' | b':' | b'!' | b' ', ..] => " ",
            [b'{', ..] => "{",
            [b'}', ..] => "}",
            [b'*', ..] => " * ",
            _ => return "\\",
        };
        self.is_in_math = self.rest.starts_with(['[', '('])
            || self.is_in_math && !self.rest.starts_with([']', ')']);
        self.rest = &self.rest[1..];
        plain
    }

    /// Passes over the `{red}` of a colour or the `{aligned}` of an environment.
    fn skip_name(&mut self) -> &'static str {
        self.take("{");
        self.take_while(|byte| byte.is_ascii_alphabetic() || byte == b'*');
        if self.take("}") { " " } else { "\\" }
    }

    /// `2\frac{1}{2}` may be a sum or a product.
    fn is_mixed_number(&self) -> bool {
        self.plain.trim_end_matches(' ').ends_with(|c: char| c.is_ascii_digit())
            && number_argument(self.rest.trim_ascii_start()).is_some()
    }

    /// Writes `before`, and starts on an argument.
    fn open(&mut self, before: &str, argument: Argument) {
        self.plain += before;
        self.rest = self.rest.trim_ascii_start();
        if let Some((number, rest)) = number_argument(self.rest) {
            self.rest = rest;
            self.close(number, argument);
        } else if self.take("{") {
            self.plain.push('(');
            self.groups.push(Some(argument));
        } else {
            self.plain.push('\\');
        }
    }

    /// Writes the `end` of an argument, and what comes after it.
    fn close(&mut self, end: &str, argument: Argument) {
        self.plain += end;
        match argument {
            Argument::Numerator => self.open("/", Argument::Last),
            Argument::Last => self.plain.push(')'),
            Argument::Exponent => self.plain.push(' '),
        }
    }
}

/// An argument that is a whole number, as in `\frac{12}3`, and the text after it.
fn number_argument(text: &str) -> Option<(&str, &str)> {
    let Some(inside) = text.strip_prefix('{') else {
        return text.starts_with(|c: char| c.is_ascii_digit()).then(|| text.split_at(1));
    };
    let inside = inside.trim_ascii_start();
    let (number, rest) = inside.split_at(inside.bytes().take_while(u8::is_ascii_digit).count());
    Some((number, rest.trim_ascii_start().strip_prefix('}')?)).filter(|_| !number.is_empty())
}
