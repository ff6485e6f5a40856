//! Which variables a function takes from its caller. With its arguments they settle its result, so
//! a call with the same ones need not be run again.

use dashu_base::BitTest;
use dashu_int::UBig;

use crate::dice::anydice::code::{Code, Slot};
use crate::dice::anydice::prices;
use crate::dice::error::Result;
use crate::dice::odds::Account;

/// A bit for each, by its number.
pub(super) type Variables = UBig;

#[derive(Default)]
pub(super) struct Scope {
    /// Those that are set on every path to the place being read.
    pub set: Variables,
    free: Variables,
    pub written: Vec<Slot>,
    /// The signature of each call, with the variables that are surely set by then.
    calls: Vec<(usize, Variables)>,
}

impl Scope {
    pub(super) fn read(&mut self, variable: usize) {
        if !self.set.bit(variable) {
            self.free.set_bit(variable);
        }
    }

    pub(super) fn write(&mut self, variable: usize, slot: Slot) {
        self.set.set_bit(variable);
        self.written.push(slot);
    }

    pub(super) fn call(&mut self, signature: usize) {
        self.calls.push((signature, self.set.clone()));
    }
}

/// Tells each function what it writes, and what is free in it or in any that it may call.
pub(super) fn resolve(
    code: &mut Code,
    mut scopes: Vec<Scope>,
    variables: &[Slot],
    account: &Account,
) -> Result<()> {
    // A signature may be defined more than once.
    let mut free = vec![Variables::ZERO; code.signatures.len()];
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for (function, scope) in code.functions.iter().zip(&mut scopes) {
            account.spend(prices::resolve(scope.calls.len(), variables.len()))?;
            for (callee, set) in &scope.calls {
                scope.free |= (&free[*callee] | set) ^ set;
            }
            let more = &free[function.signature] | &scope.free;
            has_grown |= more != free[function.signature];
            free[function.signature] = more;
        }
    }
    for (function, Scope { mut free, mut written, .. }) in code.functions.iter_mut().zip(scopes) {
        written.sort();
        written.dedup();
        while let Some(variable) = free.trailing_zeros() {
            account.spend(prices::resolve(0, variables.len()))?;
            free.clear_bit(variable);
            function.free.push(variables[variable]);
        }
        function.keeps_state = function.free.iter().any(|it| written.binary_search(it).is_ok());
        function.written = written;
    }
    Ok(())
}
