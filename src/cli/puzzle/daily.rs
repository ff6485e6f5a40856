//! What the daily puzzle needs from the machine: the date, and the record of earlier days.

use super::records::Records;
use crate::cli::failure::{Ending, warn};
use crate::cli::game::play_and_tell;
use crate::date::Date;
use crate::document::RoundEvent;
use crate::request::{DailyRequest, GameRequest, RoundsRequest};

/// Plays the puzzle of `date`, or today's.
pub(super) fn play(mut request: RoundsRequest, date: Option<Date>) -> Ending {
    let today = Date(chrono::Local::now().date_naive());
    let puzzle = request.deals.puzzle.clone();
    let open = || Records::of_the_user().and_then(|file| Ok((file.get(&puzzle)?, file)));
    // Another day's puzzle has no use for the file.
    let kept = date.is_none_or(|date| date == today).then(open);
    let (record, file) = kept.and_then(|kept| kept.map_err(not_kept).ok()).unzip();
    request.daily = Some(DailyRequest { date, today: Some(today), record: record.flatten() });
    play_and_tell(&GameRequest::Puzzle(request), |event| {
        if let (RoundEvent::DailyResult { record, is_counted: true, .. }, Some(file)) =
            (event, &file)
        {
            file.set(&puzzle, *record).unwrap_or_else(not_kept);
        }
    })
}

fn not_kept(why: String) {
    warn(&format!("{why}.\nIt is left as it is, and today's result is not kept."));
}
