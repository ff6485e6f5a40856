//! Why a request got no answer.

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The request cannot be read, or asks for something that cannot be.
    Input,
    /// The request makes sense, but passes a limit.
    Limit,
    /// The [`Watcher`](crate::Watcher) stopped the work.
    Stopped,
}
