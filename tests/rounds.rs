//! The puzzle games as a front end plays them: tiles, points and the daily puzzle.

use dragonsmoke::{Document, Game, Limits, Work};
use proptest::prelude::*;
use serde_json::{Value, json};

/// A game, and every event that it has given.
struct Player {
    game: Game,
    events: Vec<Value>,
}

fn events(turn: &Document) -> Vec<Value> {
    let mut out = Vec::new();
    turn.write_json(&mut out).unwrap();
    serde_json::from_value(serde_json::from_slice::<Value>(&out).unwrap()["events"].take()).unwrap()
}

impl Player {
    fn start(mut request: Value) -> Self {
        request["game"] = "puzzle".into();
        request["deals"].as_object_mut().unwrap().entry("seed").or_insert(7.into());
        let (game, opening) = Game::start(&request.to_string(), Work::default()).unwrap();
        Self { game, events: events(&opening) }
    }

    fn with_cards(numbers: &str) -> Self {
        Self::start(json!({"deals": {"puzzle": "24", "numbers": numbers}}))
    }

    fn with_tiles(numbers: &str, target: i64) -> Self {
        Self::start(json!({"deals": {"puzzle": "countdown", "numbers": numbers, "target": target}}))
    }

    fn daily(puzzle: &str, daily: Value) -> Self {
        Self::start(json!({"deals": {"puzzle": puzzle}, "daily": daily}))
    }

    /// The moves are parted by `|`.
    fn play(mut self, moves: &str) -> Self {
        for typed in moves.split('|') {
            let turn = self.game.play(typed, Work::default());
            self.events.extend(events(&turn.unwrap_or_else(|error| panic!("{typed}: {error}"))));
        }
        self
    }

    /// The last event of a kind, or null.
    fn last(&self, kind: &str) -> &Value {
        self.events.iter().rfind(|event| event["event"] == kind).unwrap_or(&Value::Null)
    }

    fn table(&self) -> String {
        let places = self.last("tiles")["tiles"].as_array().unwrap().iter();
        Vec::from_iter(places.map(|tile| tile["value"].as_str().unwrap_or("_"))).join(" ")
    }

    fn has_won(&self) -> bool {
        self.last("rounds_over")["made"] == 1
    }
}

#[test]
fn a_tap_leaves_its_result_at_the_second_place() {
    let player = Player::with_cards("3 3 8 8");
    assert_eq!(player.last("tiles")["lines"], json!([]));
    let player = player.play("tiles 3 / 1");
    assert_eq!(player.table(), "8/3 3 _ 8");
    assert_eq!(player.last("tiles")["tiles"][0], json!({"value": "8/3", "is_made": true}));
    assert_eq!(player.last("tiles")["steps"], json!(["8 / 3 = 8/3"]));
    let player = player.play("tiles 2 − 1|undo");
    assert_eq!(player.table(), "8/3 3 _ 8");
    let player = player.play("Tiles 2x4|RESET");
    assert_eq!((&*player.table(), &player.last("tiles")["steps"]), ("3 3 8 8", &json!([])));
    assert!(player.play("tiles 3 / 1|tiles 2 - 1|tiles 4 ÷ 1").has_won());
}

#[test]
fn steps_are_read_as_people_type_them() {
    for (hand, moves) in [
        ("3 3 8 8", "8/3|3-8/3|8/(1/3)"),
        ("3 3 8 8", "8 ÷ 3 = 8/3|3 − 8/3 = 1/3|8/1/3 = 24"),
        ("3 3 8 8", "8/3|8/(3-8/3)"),
        ("3 3 8 8", "8+8|3*3|8/(3-8/3) = 24"),
        ("3 3 8 8", "8/3=8/3; 3-8/3 THEN 8:1/3,"),
        ("5 5 5 1", "1/5=0.2|5-.2=24/5|5*24/5"),
        ("A J Q K", "k-j=2xQ=24|２４×a"),
        ("9 4 10 6", "60=10*6|9*4|60-36"),
        ("1 5 2 8", "1-5=-4|2-8|-4*-6"),
        ("-3 8 1 2", "1-2|-3*8=-24*-1"),
        ("8 3 2 1", "8*3*(2-1)=24*1=24"),
        ("12 2 3 3", "12*2+3-3 = 24+3-3 = 27-3 = 24"),
        ("12 2 3 3", "12*2=24+3-3=24"),
        ("1 3 4 2", "1/3|4 ÷ 1/3 × 2 = 24"),
    ] {
        assert!(Player::with_cards(hand).play(moves).has_won(), "{moves}");
    }
}

#[test]
fn a_comma_parts_steps_or_else_groups_thousands() {
    for moves in ["50*3*7=1,050|1,050-100", "50*3*7=1,050, 1,050-100", "50*3=150,150*7,1050-100"] {
        assert!(Player::with_tiles("50 3 7 100 8 9", 950).play(moves).has_won(), "{moves}");
    }
}

#[test]
fn of_equal_tiles_the_one_that_keeps_the_order_is_meant() {
    for (hand, moves) in [
        ("2 1 2 6", "1*2|2*2|4*6"),
        ("2 1 2 6", "1*2|2*6|2*12"),
        ("2 1 2 6", "2*1|2*2|4*6"),
        ("3 4 3 4", "3*4|3*4|12+12"),
    ] {
        let rules = json!({"order": "given"});
        let deals = json!({"puzzle": "24", "numbers": hand, "rules": rules});
        let player = Player::start(json!({"deals": deals})).play(moves);
        assert!(player.has_won(), "{moves}");
    }
}

#[test]
fn a_step_that_breaks_a_rule_changes_nothing() {
    let countdown = || Player::with_tiles("25 50 75 100 3 6", 952).play("100+3");
    let cards = || Player::with_cards("3 3 8 8").play("3-3");
    for (player, typed, problem) in [
        (countdown(), "25/6", "whole number"),
        (countdown(), "tiles 1 - 2", "positive"),
        (countdown(), "103*6=619", "it makes 618, not 619"),
        (countdown(), "103*6, 618/50", "whole number"),
        (countdown(), "100*6", "no 100 on the table"),
        (countdown(), "6*6", "no other 6"),
        (cards(), "8/0", "division by zero"),
        (cards(), "-8+8", "leading minus"),
        (cards(), "8^0", "not allowed"),
    ] {
        let before = player.last("tiles").clone();
        let player = player.play(typed);
        assert!(player.last("wrong")["problems"].to_string().contains(problem), "{typed}");
        assert_eq!(*player.play("help").last("tiles"), before, "{typed}");
    }
    let taps = ["tiles 1 + 2", "tiles 3 + 3", "tiles 0 + 3", "tiles 3 + 5", "tiles 3 4", "tiles"];
    for typed in taps.into_iter().chain(["8", "8+", "8+8=", ",", "done"]) {
        assert!(cards().game.play(typed, Work::default()).is_err(), "{typed}");
    }
}

#[test]
fn only_a_tile_that_obeys_every_rule_wins() {
    let player = Player::with_cards("8 3 10 11").play("8*3");
    assert!(!player.game.is_over());
    let player = player.play("24+10|34-11");
    assert_eq!(player.last("wrong")["value"], "23");
    assert!(player.play("undo|undo|11-10|24*1").has_won());
    assert!(Player::with_tiles("25 100 9 6 2 5", 602).play("100*6|tiles 4 + 5").has_won());
}

#[test]
fn a_run_of_roots_meets_a_limit() {
    let deals = json!({"puzzle": "24", "numbers": "1 2 3 4", "rules": {"operations": "+* sqrt"}});
    let mut game = Player::start(json!({"deals": deals})).game;
    let refusal = (0..1000).find_map(|_| game.play("sqrt 1", Work::default()).err());
    assert!(refusal.unwrap().to_string().contains("limit"));
}

#[test]
fn the_factory_takes_taps_with_each_operator_once() {
    let player = Player::start(json!({"deals": {"puzzle": "factory"}})).play("tiles 1 + 2");
    assert_eq!(player.last("tiles")["operators"], json!(["-", "*", "/"]));
    let player = player.play("tiles 4 + 5");
    assert!(player.last("wrong")["problems"].to_string().contains("+ is used twice"));
    let player = player.play("3*4");
    assert_eq!(player.table(), "_ 3 3 4 5", "a typed line is a whole answer");
    let player = player.play("tiles 2 - 3|tiles 3 * 4|tiles 4 / 5");
    assert_eq!(player.last("board")["slots"][0]["state"], "made");
    assert_eq!(player.table(), "1 2 3 4 5");
}

#[test]
fn countdown_scores_the_nearest_value_that_was_made() {
    for (target, points) in [(600, 10), (601, 7), (595, 7), (606, 5), (590, 5), (611, 0)] {
        for ending in ["|done", "|undo|100+6|time"] {
            let moves = "100*6".to_owned() + if points == 10 { "" } else { ending };
            let player = Player::with_tiles("25 100 9 6 2 5", target).play(&moves);
            assert_eq!(player.last("points")["points"], points, "{target}: {moves}");
        }
    }
    for moves in ["100*6|give up", "100*6=601|done", "100*6+25+9+2-5=601|100/2*6*2|done"] {
        let player = Player::with_tiles("25 100 9 6 2 5", 601).play(moves);
        assert_eq!(player.last("points")["points"], 0, "{moves}");
    }
}

#[test]
fn each_round_starts_with_the_score_so_far() {
    let player = Player::start(json!({"clock": 30, "deals": {"puzzle": "countdown"}}));
    let player = player.play("50*7+25-6-4||(75+50)*7|time|");
    let started = player.last("round_started");
    let fields = ["clock", "round", "made", "tried", "points"].map(|field| started[field].clone());
    assert_eq!(fields, [30, 3, 1, 2, 17]);
    assert!(player.last("points")["lines"].to_string().contains(", for 17 in all."));

    let player = Player::start(json!({"deals": {"puzzle": "24", "level": 4}})).play("time|");
    assert_eq!(player.last("to_make")["level"], 4);
    assert!(player.last("round_started")["points"].is_null() && player.last("points").is_null());
}

#[test]
fn a_level_that_is_sought_in_vain_is_named() {
    let deals = json!({"puzzle": "countdown", "level": 5, "target": "1..10", "seed": 1});
    let request = json!({"game": "puzzle", "deals": deals}).to_string();
    let mut limits = Limits::default();
    limits.search_steps = 10_000_000;
    let refusal = Game::start(&request, Work::default().within(limits)).err().unwrap();
    assert!(refusal.to_string().ends_with("a puzzle of level 5"), "{refusal}");
}

#[test]
fn an_own_hand_may_have_no_solution() {
    let player = Player::with_cards("1 1 1 1");
    assert!(player.game.is_over() && player.last("impossible")["target"] == 24);

    let player = Player::with_tiles("25 50 75 100 1 1", 999).play("50*25-(1+1)*75-100|done");
    assert_eq!(player.last("nearest")["value"], 1000);
    assert_eq!(player.last("points")["points"], 7);

    for seed in 0..20 {
        let deals = json!({"puzzle": "countdown", "numbers": "2 3 4 100", "seed": seed});
        assert!(Player::start(json!({"deals": deals})).play("skip").last("nearest").is_null());
    }
}

#[test]
fn a_date_gives_these_puzzles_for_good() {
    for (date, cards, tiles, target) in [
        ("1000-01-01", [12, 1, 8, 8], [25, 50, 100, 10, 9, 9], 776),
        ("2025-12-25", [12, 1, 7, 2], [75, 50, 100, 2, 5, 8], 712),
        ("2026-01-03", [1, 9, 5, 13], [100, 4, 8, 4, 1, 7], 842),
        ("2026-12-25", [2, 6, 7, 8], [2, 7, 10, 6, 4, 7], 423),
        ("2028-02-29", [1, 2, 8, 4], [50, 75, 25, 1, 2, 6], 330),
        ("9999-12-31", [5, 10, 13, 12], [100, 6, 5, 4, 7, 9], 926),
    ] {
        for seed in [0, 99] {
            let dealt = |puzzle| {
                let deals = json!({"puzzle": puzzle, "seed": seed});
                let player = Player::start(json!({"deals": deals, "daily": {"date": date}}));
                json!([player.last("to_make")["numbers"], player.last("to_make")["target"]])
            };
            assert_eq!(
                [dealt("24"), dealt("countdown")],
                [json!([cards, 24]), json!([tiles, target])]
            );
        }
    }
}

#[test]
fn a_record_changes_once_and_only_on_the_day() {
    const DAY: &str = "2026-12-25";
    const WIN: &str = "8+7|15*2|30-6";
    let record = |last, streak, best| json!({"last": last, "streak": streak, "best": best});
    for (today, before, moves, after) in [
        (DAY, Value::Null, WIN, record(DAY, 1, 1)),
        (DAY, record("2026-12-24", 3, 5), WIN, record(DAY, 4, 5)),
        (DAY, record("2026-12-24", 5, 5), WIN, record(DAY, 6, 6)),
        (DAY, record("2026-12-23", 3, 5), WIN, record(DAY, 1, 5)),
        (DAY, record("2026-12-24", 3, 5), "give up", record(DAY, 0, 5)),
        (DAY, record(DAY, 0, 5), WIN, record(DAY, 0, 5)),
        (DAY, record("2026-12-26", 3, 5), WIN, record("2026-12-26", 3, 5)),
        ("2026-12-26", record("2026-12-24", 3, 5), WIN, record("2026-12-24", 3, 5)),
    ] {
        let result = |record: &Value| {
            let daily = json!({"date": DAY, "today": today, "record": record});
            let player = Player::daily("24", daily).play(moves);
            assert!(player.game.is_over());
            ["record", "share"].map(|field| player.last("daily_result")[field].clone())
        };
        assert_eq!(result(&before)[0], after);
        assert_eq!(result(&before), result(&after), "a replay changes nothing");
    }
}

#[test]
fn the_daily_puzzle_gives_nothing_away() {
    let start = || Player::daily("countdown", json!({"today": "2026-12-25"}));
    let share = "Dragonsmoke daily Countdown, 2026-12-25\n3 away, 7 points, 1 hint, streak 1";
    assert_eq!(start().play("hint|10*7*6|done").last("daily_result")["share"], share);
    let left = start().play("quit");
    assert!(left.last("simplest").is_null() && left.last("daily_result").is_null());
}

proptest! {
    #[test]
    fn any_line_is_taken_or_refused_and_can_be_reset(
        lines in prop::collection::vec("([38103]|[-+*/=,;().×]|then| |8/3|İ|tiles ){1,9}", 1..12),
    ) {
        let mut player = Player::with_cards("3 3 8 8").play("8/3");
        for line in lines {
            player.events.extend(player.game.play(&line, Work::default()).iter().flat_map(events));
        }
        if !player.game.is_over() {
            prop_assert_eq!(player.play("reset").table(), "3 3 8 8");
        }
    }
}
