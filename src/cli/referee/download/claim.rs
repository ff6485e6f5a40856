//! Whose a file or folder at the top of a download is, as its name tells.

/// The files and folders with equal owners are one submission.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Owner {
    pub(super) name: String,
    pub(super) id: Option<String>,
    pub(super) is_late: bool,
}

#[derive(Debug, PartialEq)]
pub(super) struct Claim {
    pub(super) owner: Owner,
    /// Its name in the learner's folder. `None` for a folder that stands for the learner's own.
    pub(super) own_name: Option<String>,
}

impl Claim {
    pub(super) fn new(name: &str, id: Option<&str>, own_name: Option<&str>) -> Self {
        let owner = Owner { name: name.to_owned(), id: id.map(str::to_owned), is_late: false };
        // What is cut from a safe name need not be safe itself.
        let own_name = own_name.filter(|name| !matches!(*name, "" | "." | ".."));
        Self { owner, own_name: own_name.map(str::to_owned) }
    }
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The longest start of `name` that ends in a hyphen and `is_shared`, and leaves something over.
pub(super) fn shared_start(name: &str, is_shared: impl Fn(&str) -> bool) -> Option<&str> {
    let mut starts = name.rmatch_indices('-').map(|(at, _)| &name[..=at]);
    starts.find(|start| start.len() < name.len() && is_shared(start))
}
