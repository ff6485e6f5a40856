//! `solve --batch` and `check --batch`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::pipes::{BINARY, Ran, feed, run};

fn rows(ran: &Ran) -> Vec<Value> {
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn column(ran: &Ran, field: &str) -> Value {
    rows(ran).iter().map(|row| row[field].clone()).collect()
}

#[test]
fn other_fields_go_out_as_they_came() {
    let own =
        r#""id":123456789012345678901234567890,"x":{"a": [1.50, 1e999]},"é\"":"\ud83d","error":0"#;
    let input = format!(r#"{{{own}, "valid": 3, "nums": [3, 3, 8, 8], "answer": "8/(3-8/3)"}}"#);
    let ran = feed("check 24 --batch -", input);
    let added = r#""valid":true,"value":"24","problems":[]"#;
    assert_eq!(
        ran.out,
        format!(r#"{{{own},"nums":[3, 3, 8, 8],"answer":"8/(3-8/3)",{added}}}"#) + "\n"
    );
    assert_eq!((ran.status, &*ran.err), (0, ""));
    let ran = feed(
        "check 24 --batch -",
        r#" { "nums" : [3,3,8,8], "answer": "\ud83d <answer>8/(3-8/3)" } "#,
    );
    assert_eq!(
        ran.out,
        format!(r#"{{ "nums" : [3,3,8,8], "answer": "\ud83d <answer>8/(3-8/3)" ,{added}}}"#) + "\n"
    );
    assert_eq!(feed("solve century --batch -", "{}").json()["rating"], Value::Null);
}

#[test]
fn what_python_and_old_spreadsheets_write_is_not_lost() {
    let row = r#"{"loss": NaN, "note": "\"NaN\\", "nums": "[np.int64(3), 3. 8.0 8]", "x": NaN}"#;
    let row = feed("solve 24 --batch -", row).json();
    assert_eq!(
        (&row["note"], &row["x"], &row["level"]),
        (&json!("\"NaN\\"), &Value::Null, &json!(5))
    );
    let row = feed("check custom --batch -", b"nums,target,answer\n3 8,24,3\xd78\n").json();
    assert_eq!(row["text"], "3 8,24,3\u{fffd}8");
    assert!(row["error"].as_str().unwrap().contains("save it as CSV UTF-8"));
    feed("solve 24 --batch -", "[\n  {\n").assert_refused("on each line");
}

#[test]
fn a_bad_answer_is_wrong_and_no_error() {
    let answers = [
        r#""49//2""#,
        r#""""#,
        "null",
        "24",
        r#""1+(2""#,
        r#""8/(3-3)+8""#,
        r#""\u0000""#,
        r#""6*4*1*1""#,
    ];
    let input = answers.map(|answer| format!(r#"{{"numbers": [3,3,8,8], "answer": {answer}}}"#));
    let ran = feed("check 24 --batch -", input.join("\n"));
    assert_eq!((ran.status, column(&ran, "valid")), (0, json!(vec![false; 8])));
    assert!(rows(&ran).iter().all(|row| row["problems"][0].is_string()));
}

#[test]
fn a_bad_row_gets_its_error_and_the_rest_go_on() {
    let good = r#"{"numbers": "3 3 8 8", "target": 24.0, "answer": "8/(3-8/3)"}"#;
    let bad: [(&[u8], _); 9] = [
        (b"a title", "expected a JSON object"),
        (b"{\"numbers\": [3", "expected a JSON object"),
        (b"[1, 2]", "expected an object"),
        (b"{\"answer\": \"\xd7\"}", "not UTF-8"),
        (br#"{"target": 24, "answer": "6*4"}"#, "needs some numbers"),
        (br#"{"numbers": [6, 4], "answer": "6+4 = 10", "valid": true}"#, "needs a target"),
        (br#"{"numbers": [6, 4.5], "target": 24, "answer": ""}"#, "`numbers`: expected a whole"),
        (br#"{"numbers": [6, 4], "target": "1.000", "answer": ""}"#, "`target`: expected a"),
        (br#"{"numbers": [6, 4], "target": 24, "solution": "6*4"}"#, "--field answer=FIELD"),
    ];
    let input = bad.map(|(line, _)| [line, b"\r\n\r\n", good.as_bytes(), b"\n"].concat()).concat();
    let ran = feed("check custom --batch -", input);
    ran.assert_refused("9 of 18 rows could not be used, first at line 1");
    for (pair, (_, why)) in rows(&ran).chunks(2).zip(bad) {
        assert!(pair[0]["error"].as_str().unwrap().contains(why), "{}", pair[0]);
        assert_eq!((&pair[0]["valid"], &pair[1]["valid"]), (&Value::Null, &json!(true)));
    }
    assert_eq!(
        (&rows(&ran)[2]["line"], &rows(&ran)[2]["text"]),
        (&json!(4), &json!("{\"numbers\": [3"))
    );
}

#[test]
fn tables_are_read_as_spreadsheets_save_them() {
    let plain = "numbers,target,answer\n\"3,3,8,8\",24,8÷(3-8/3)\n1 2 3,7,\"1+2\n+3\"\n";
    let utf16 = format!("\u{feff}{}", plain.replace(',', "\t").replace("3\t3\t8\t8", "3,3,8,8"));
    for table in [
        plain.into(),
        plain.replace('\n', "\r\n").into(),
        plain.replace('\n', "\r").into(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
        "\u{feff}sep=;\nMy puzzles;;\n\n Nums ;TARGET;Answer;;\n[3, 3, 8, 8];24,0;'=8/(3-8/3);;\n;;;;\n[1.0 2 3];7;1+2+3"
            .into(),
    ] {
        let ran = feed("check custom --batch -", &table);
        assert_eq!((ran.status, column(&ran, "valid")), (0, json!([true, false])), "{ran:?}");
        assert_eq!(column(&ran, "value"), json!(["24", "6"]));
    }
}

#[test]
fn a_stray_quote_or_comma_spoils_only_its_own_row() {
    let ran = feed("solve 24 --batch -", "numbers\n3,3,8,8\n\"1 2 3 4\n3 3 8 8\n1 1 1 1\n");
    assert_eq!(column(&ran, "line"), json!([2, 3, null, null]));
    assert_eq!(column(&ran, "solutions"), json!([null, null, ["8/(3-8/3)"], []]));
    assert!(ran.out.contains("4 cells for 1 column") && ran.out.contains("never closed"));
}

#[test]
fn input_that_is_no_batch_is_refused_whole() {
    let table = "Rank,Puzzles\n1,1 1 4 6\n";
    feed("solve 24 --batch -", table).assert_refused("--field numbers=COLUMN");
    assert_eq!(feed("solve 24 --batch - --field numbers=puzzles", table).json()["Rank"], "1");
    feed("solve 24 --batch -", r#"[{"numbers": [1, 2, 3, 4]}]"#).assert_refused("on each line");
    run("solve 24 --batch no-such-file").assert_refused("cannot read no-such-file");
    run("check 24 6*4 --batch -").assert_refused("cannot be used with");
    assert_eq!(feed("solve 24 --batch -", "\n").status, 0);
}

#[test]
fn each_row_is_solved_as_by_itself() {
    for flags in ["countdown", "custom --all", "custom --operations +-*/^", "fours"] {
        for (numbers, target) in
            [("3,3,8,8", 24), ("1,1,1", 99), ("0,5,7", 0), ("2,3,4,5,6,7,8", 952)]
        {
            if numbers.len() > 7 && flags != "countdown" {
                continue;
            }
            let row = format!(r#"{{"numbers": [{numbers}], "target": {target}}}"#);
            let row = feed(&format!("solve {flags} --batch -"), row).json();
            let alone = run(&format!("solve {flags} {numbers} --target {target} --json")).json();
            for field in ["solutions", "rating", "level"] {
                assert_eq!(row[field], alone["results"][0][field], "{flags} {numbers}");
            }
        }
    }
}

#[test]
fn many_rows_keep_their_order() {
    let input = String::from_iter(
        (1..=20_000).map(|n| format!("{{\"nums\":[{n},2],\"target\":{}}}\n", n * 2)),
    );
    let ran = feed("solve custom --batch -", input);
    assert_eq!(column(&ran, "target"), Value::from_iter((1..=20_000).map(|n| n * 2)));
    assert!(!ran.out.contains("null"));
}

#[test]
fn each_line_of_a_pipe_is_answered_as_it_comes() {
    for (header, row) in [("", r#"{"numbers": [3, 3, 8, 8]}"#), ("numbers\n", "3 3 8 8")] {
        let mut command = Command::new(BINARY);
        command.args(["solve", "24", "--batch", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let mut lines = BufReader::new(output).lines();
        write!(input, "{header}").unwrap();
        for _ in 0..3 {
            // Neither an empty line nor the start of the next may hold a row back.
            input.write_all(format!("{row}\n\n ").as_bytes()).unwrap();
            assert!(lines.next().unwrap().unwrap().contains("8/(3-8/3)"));
        }
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}
