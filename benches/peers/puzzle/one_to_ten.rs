//! What Countdown's rules make of the numbers 1 to 10, by plain enumeration of every subset.

const NUMBERS: usize = 10;
/// No value is larger than (1 + 2) * 3 * 4 * ... * 10.
const LARGEST: usize = 5_443_200;

/// For each number below `end`, whether some of the ten make it.
pub fn makeable(end: usize) -> Vec<bool> {
    let mut makeable = vec![false; end];
    let mut values: Vec<Vec<u32>> = vec![Vec::new(); 1 << NUMBERS];
    let mut is_made = vec![false; LARGEST + 1];
    for subset in 1..values.len() {
        let mut made = Vec::new();
        let mut note = |value: u32| {
            if value > 0 && !std::mem::replace(&mut is_made[value as usize], true) {
                made.push(value);
            }
        };
        if subset.is_power_of_two() {
            note(subset.ilog2() + 1);
        }
        for part in (1..subset).filter(|part| part & subset == *part && *part < subset - part) {
            for &a in &values[part] {
                for &b in &values[subset - part] {
                    let (large, small) = (a.max(b), a.min(b));
                    let quotient = if large % small == 0 { large / small } else { 0 };
                    [a + b, large - small, a * b, quotient].into_iter().for_each(&mut note);
                }
            }
        }
        for &value in &made {
            is_made[value as usize] = false;
            if let Some(target) = makeable.get_mut(value as usize) {
                *target = true;
            }
        }
        values[subset] = made;
    }
    makeable
}
