//! Plays the games of one launch: a search for the number, with the detours that a plan asks for.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::afterwards::{hear_out, play_again};
use super::game::{Game, Parting, Purpose, Reading, Side, Turn, overlap, size};
use super::limits::{MAX_MAGNITUDE, MAX_TURNS};
use super::manner::Manner;
use super::opening::Opening;
use super::program::{Program, Run, next_second};
use super::reply::Mishap;
use crate::random::Random;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Detour {
    #[default]
    None,
    /// Misses on purpose until this turn, to find a limit on tries or a number that changes late.
    Dawdle(usize),
    /// Finds the number, and then misses on purpose until the last try.
    LastTry,
    /// Repeats guesses and goes outside the range.
    Silly,
    /// Waits in mid-game for the clock to tick, in case the number is drawn from it anew.
    Pause,
    /// Looks here first: with few tries, the last number is the best hope of a win.
    Hunch(RangeInclusive<i64>),
}

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub(super) detour: Detour,
    /// How many more games to play if the program offers them.
    pub(super) replays: usize,
    /// How to get to a count after the game, if one is sought and no more games are to be played.
    pub(super) parting: Option<Parting>,
    pub(super) seed: u64,
}

/// The games of a batch of launches. None is played after one that hangs: each would cost seconds.
pub(super) fn play_each(
    program: &impl Program,
    times: &[Duration],
    play: impl Fn(usize, &mut dyn Run) -> Vec<Game> + Sync,
) -> Vec<Game> {
    let has_hung = AtomicBool::new(false);
    let launches = program.launch_each(times, |launch, run| {
        let games = if has_hung.load(Relaxed) { Vec::new() } else { play(launch, run) };
        let hangs = |game: &Game| game.last_reply().mishap() == Some(Mishap::Hang);
        has_hung.fetch_or(games.iter().any(hangs), Relaxed);
        games
    });
    launches.into_iter().flatten().collect()
}

pub(super) fn play(run: &mut dyn Run, manner: &Manner, plan: &Plan) -> Vec<Game> {
    let mut random = Random::from_seed(plan.seed);
    let mut games: Vec<Game> = Vec::new();
    let mut next = Some((run.started(), Opening::of(run, &manner.answers)));
    while let Some((began, opening)) = next.take() {
        let range = manner.range(&opening).unwrap_or_else(|| manner.search_range.clone());
        let is_silly = plan.detour == Detour::Silly;
        let game = Game {
            opening,
            is_first: games.is_empty(),
            is_silly,
            chosen: began..=began,
            turns: Vec::new(),
            afterword: None,
        };
        let player = Player { game, range, manner, detour: &plan.detour, random: &mut random };
        let (mut game, last_guess_at) = player.play(run);
        if let Some(parting) = plan.parting.filter(|_| plan.replays == 0) {
            game.afterword = hear_out(run, &game, parting);
        }
        games.push(game);
        let last_guesses =
            games.iter().rev().take(3).map(|it| it.turns.last().map(|turn| turn.guess));
        let is_stale =
            matches!(last_guesses.collect::<Vec<_>>()[..], [a, b, c] if a == b && b == c);
        if games.len() <= plan.replays && !is_stale {
            next = play_again(run, manner, &games).map(|opening| (last_guess_at, opening));
        }
    }
    games
}

struct Player<'a> {
    game: Game,
    range: RangeInclusive<i64>,
    manner: &'a Manner,
    detour: &'a Detour,
    random: &'a mut Random,
}

impl Player<'_> {
    /// Gives the game, and the time of its last guess.
    fn play(mut self, run: &mut dyn Run) -> (Game, Duration) {
        let mut guessed_at = run.now();
        while self.goes_on()
            && let Some((guess, purpose)) = self.choose()
        {
            if *self.detour == Detour::Pause && self.game.turns.len() == 2 {
                run.rest_until(next_second(run.now()));
            }
            guessed_at = run.now();
            self.guess(run, guess, purpose);
            if self.game.turns.len() == 1 {
                self.game.chosen = *self.game.chosen.start()..=run.now();
            }
        }
        (self.game, guessed_at)
    }

    fn guess(&mut self, run: &mut dyn Run, guess: i64, purpose: Purpose) {
        let reply = self.manner.guess(run, &self.game.turns, guess);
        let reading = self.manner.read(&reply, purpose, &self.game.opening);
        self.game.turns.push(Turn { guess, purpose, reply, reading });
        // A contradiction may be the referee's own misreading. Playing on to a win teaches it better.
        if overlap(&self.game.fitting(), &self.range).is_empty() {
            self.game.forget_doubtful_hints(&self.manner.wording);
        }
    }

    /// Whether a guess is sure to miss, or to win, by the hints on either side of it.
    fn trusts_hints(&self) -> bool {
        let mut closest = Side::BOTH.into_iter().filter_map(|side| self.game.closest(side));
        !closest.any(|place| self.game.turns[place].is_doubtful(&self.manner.wording))
    }

    fn goes_on(&self) -> bool {
        let Some(last) = self.game.turns.last() else { return self.game.opening.call.waits() };
        let is_ordinary = match last.reading {
            Reading::Hint(side) => last.purpose.known_miss().is_none_or(|known| known == side),
            Reading::Unclear => !last.purpose.is_silly() && self.range.contains(&last.guess),
            _ => false,
        };
        is_ordinary && self.game.turns.len() < self.manner.tries.unwrap_or(MAX_TURNS)
    }

    fn choose(&mut self) -> Option<(i64, Purpose)> {
        let fitting = self.game.fitting();
        if fitting.is_empty() {
            return None;
        }
        let made = self.game.turns.len();
        let detour = match *self.detour {
            _ if !self.trusts_hints() => None,
            Detour::Dawdle(turns) if (1..turns).contains(&made) => self.padding(&fitting),
            Detour::LastTry
                if fitting.start() == fitting.end() && Some(made + 1) < self.manner.tries =>
            {
                self.padding(&fitting)
            }
            // At the last try, a silly guess would end the game as any other miss does.
            Detour::Silly if made < self.manner.survived => self.silly(&fitting),
            _ => None,
        };
        detour.or_else(|| self.search(&fitting))
    }

    fn is_new(&self, guess: i64) -> bool {
        self.game.turns.iter().all(|turn| turn.guess != guess)
    }

    /// The new guess that is nearest to the number without being it.
    fn padding(&self, fitting: &RangeInclusive<i64>) -> Option<(i64, Purpose)> {
        let outwards = (1..=MAX_TURNS as i64).flat_map(|step| {
            [
                (fitting.start().saturating_sub(step), Side::Low),
                (fitting.end().saturating_add(step), Side::High),
            ]
        });
        let mut usable =
            outwards.filter(|(guess, _)| self.range.contains(guess) && self.is_new(*guess));
        usable.next().map(|(guess, side)| (guess, Purpose::Padding(side)))
    }

    fn silly(&mut self, fitting: &RangeInclusive<i64>) -> Option<(i64, Purpose)> {
        let last = self.game.turns.iter().rfind(|turn| !turn.purpose.is_silly())?;
        let Reading::Hint(side) = last.reading else { return None };
        let (low, high) = (*self.range.start(), *self.range.end());
        let likely = *overlap(fitting, &self.range).start();
        // Among them are the guesses that would win if a sign were dropped or a byte overflowed.
        let outside = [low - 1, high + 1, low.min(0) - 1, -likely, likely + 256, high + 1000];
        let is_usable = |guess: &i64| {
            // A number that the program itself names, as in `0 to quit`, is a command.
            let is_command = self.game.opening.numbers().any(|named| named == *guess);
            !self.range.contains(guess)
                && !fitting.contains(guess)
                && self.is_new(*guess)
                && !is_command
        };
        let outside = outside.into_iter().filter(is_usable);
        let mut choices: Vec<_> =
            outside.map(|it| (it, Purpose::Outside(Side::of(it, likely)))).collect();
        if !self.game.turns.iter().any(|turn| matches!(turn.purpose, Purpose::Repeat(_))) {
            choices.push((last.guess, Purpose::Repeat(side)));
        }
        let count = choices.len() as u64;
        (count > 0).then(|| choices[self.random.below(count) as usize])
    }

    fn search(&mut self, fitting: &RangeInclusive<i64>) -> Option<(i64, Purpose)> {
        let mut window = overlap(fitting, &self.range);
        if window.is_empty() {
            window = self.beyond_the_range(fitting)?;
        }
        if size(&window) == 1 {
            let guess = *window.start();
            let is_forced = size(&overlap(fitting, &(guess - 1..=guess + 1))) == 1
                || self.range.contains(&guess) && self.manner.range(&self.game.opening).is_some();
            let purpose =
                if is_forced && self.trusts_hints() { Purpose::Forced } else { Purpose::Search };
            return self.is_new(guess).then_some((guess, purpose));
        }
        let preferred = self.preferred(&window);
        // Where a reply gave no direction, the nearest numbers not yet tried are next.
        let nearby = (0..=MAX_TURNS as i64).flat_map(|step| [preferred + step, preferred - step]);
        let mut untried = nearby.filter(|guess| window.contains(guess) && self.is_new(*guess));
        untried.next().map(|guess| (guess, Purpose::Search))
    }

    /// Where to look once the hints have pointed past an end: twice as far out each time.
    fn beyond_the_range(&self, fitting: &RangeInclusive<i64>) -> Option<RangeInclusive<i64>> {
        let guess = match (*fitting.start(), *fitting.end()) {
            (start, i64::MAX) => start + (start - self.range.end() - 1),
            (i64::MIN, end) => end - (self.range.start() - end - 1),
            _ => return Some(fitting.clone()),
        };
        (guess.abs() <= MAX_MAGNITUDE).then_some(guess..=guess)
    }

    fn preferred(&mut self, window: &RangeInclusive<i64>) -> i64 {
        let middle = |window: &RangeInclusive<i64>| window.start().midpoint(*window.end());
        if let Detour::Hunch(hunch) = self.detour
            && !overlap(window, hunch).is_empty()
        {
            return middle(&overlap(window, hunch));
        }
        // The middle might win at once, at every launch.
        if matches!(self.detour, Detour::Dawdle(_)) && self.game.turns.is_empty() {
            return Side::BOTH[self.random.below(2) as usize].end(window);
        }
        let Some(tries) = self.manner.tries else {
            // Uneven halves give games of many lengths, even where the number stays the same.
            let play = (size(window) / 6) as i64;
            return middle(window) + self.random.between(-play, play);
        };
        // The last hint goes on an end that is still possible, so that every game tests the ends.
        let mut ends = Side::BOTH.into_iter().map(|side| side.end(&self.range));
        let end = ends.find(|end| window.contains(end) && self.game.turns.len() + 2 == tries);
        end.unwrap_or_else(|| {
            middle(window) + self.random.between(0, (size(window) as i64 + 1) % 2)
        })
    }
}
